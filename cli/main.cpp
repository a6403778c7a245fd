#include "cli/program.hpp"

int main(int argc, char** argv) {
    return scalelaw::cli::run_as_process({argv + 1, argv + argc});
}
