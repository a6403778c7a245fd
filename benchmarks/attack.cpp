// bench_attack NAME WINDOW MEDIAN SEED prints the window after one of the paper's attacks, for
// shift_study.py.

#include "experiments/embeddings/attacks.hpp"
#include "numerics/arrays/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fmt/ranges.h>
#include <stdexcept>

int main(int argc, char** argv) try {
    using namespace scalelaw;
    const std::vector<std::string> words(argv + 1, argv + argc);
    const auto* name =
        std::find(experiments::attack_names.begin(), experiments::attack_names.end(), words.at(0));
    if (name == experiments::attack_names.end()) {
        throw std::invalid_argument("unknown attack " + words.at(0));
    }
    numerics::RandomStream random(numerics::Seed(std::stoull(words.at(3))));
    const numerics::Cloud window =
        experiments::attacked(numerics::read_cloud(words.at(1)),
                              static_cast<experiments::Attack>(name - experiments::attack_names.begin()),
                              std::stod(words.at(2)), random);
    for (const auto& point : window.rowwise()) {
        fmt::print("{}\n", fmt::join(point.begin(), point.end(), " "));
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
