#include "numerics/arrays/reader.hpp"
#include "numerics/core/errors.hpp"
#include "numerics/statistics/distances.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <sstream>

namespace {

using namespace scalelaw::numerics;

bool is_valid_cloud(std::istream& input) {
    const Cloud points = read_cloud(input, "fuzz");
    return points.rows() >= 2 && points.cols() >= 1 && points.allFinite();
}

bool is_valid_matrix(std::istream& input) {
    const std::vector<double> distances = read_distances(input, "fuzz");
    return pair_index(points_of_pairs(distances.size()), 0) == distances.size() &&
           std::ranges::all_of(distances, [](double x) { return x >= 0; });
}

} // namespace

/// Any bytes give a valid result or an InputError.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    for (const auto is_valid : {is_valid_cloud, is_valid_matrix}) {
        std::istringstream input(std::string(bytes, bytes + size));
        try {
            if (!is_valid(input)) {
                std::abort();
            }
        } catch (const InputError&) {
            continue;
        }
    }
    return 0;
}
