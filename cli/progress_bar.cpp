#include "cli/progress_bar.hpp"

#include <fmt/format.h>

namespace scalelaw::cli {

numerics::ProgressObserver progress_bar(std::ostream& terminal, std::chrono::milliseconds interval) {
    using Clock = std::chrono::steady_clock;
    return [&terminal, interval, last = Clock::now(), drawn = false](std::string_view label, std::size_t done,
                                                                     std::size_t total) mutable {
        constexpr std::size_t width = 30;
        constexpr std::string_view wipe = "\r\033[K";
        if (done == total) {
            terminal << (drawn ? wipe : "") << std::flush;
            drawn = false;
        } else if (Clock::now() - last >= interval) {
            const std::string filled(width * done / total, '#');
            terminal << fmt::format("{}{} [{:<{}}] {}/{}", wipe, label, filled, width, done, total)
                     << std::flush;
            drawn = true;
            last = Clock::now();
        }
    };
}

} // namespace scalelaw::cli
