#define CATCH_CONFIG_RUNNER
#include "tests/support/catch.hpp"

int main(int argc, char** argv) try { return Catch::Session().run(argc, argv); } catch (...) {
    return 2;
}
