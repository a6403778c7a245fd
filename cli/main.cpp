#include "cli/program.hpp"
#include "cli/progress_bar.hpp"

#include <unistd.h>

#include <csignal>
#include <iostream>

int main(int argc, char** argv) {
    using namespace scalelaw;
    std::ios::sync_with_stdio(false); // Or standard input would come a byte at a time.
    std::signal(SIGXFSZ, SIG_IGN);    // A write past a size limit then fails, and its draft is removed.
    const numerics::Call call(
        isatty(STDERR_FILENO) != 0 ? cli::progress_bar(std::cerr, std::chrono::milliseconds(200)) : nullptr);
    return cli::run({argv + 1, argv + argc}, std::cout, std::cerr);
}
