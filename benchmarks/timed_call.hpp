#pragma once

#include "numerics/parallel/parallel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <functional>
#include <string>
#include <vector>

namespace scalelaw::benchmarks {

using Words = std::vector<std::string>;
using Call = std::function<void()>;

/// The main function of `bench_NAME THREADS WORDS...`. `prepare` sets up a call from the words, untimed.
/// The call is repeated for 0.2 s, and its fastest run is printed as {"seconds": ...}.
inline int time_call(int argc, char** argv, const std::function<Call(const Words&)>& prepare) try {
    using Clock = std::chrono::steady_clock;
    const Words words(argv + 1, argv + argc);
    const int threads = std::stoi(words.at(0));
    const Call call = prepare({words.begin() + 1, words.end()});
    numerics::with_threads(threads, [&] {
        auto fastest = Clock::duration::max();
        const auto end = Clock::now() + std::chrono::milliseconds(200);
        for (auto start = Clock::now(); start < end; start = Clock::now()) {
            call();
            fastest = std::min(fastest, Clock::now() - start);
        }
        fmt::print("{{\"seconds\": {}}}\n", std::chrono::duration<double>(fastest).count());
    });
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}

} // namespace scalelaw::benchmarks
