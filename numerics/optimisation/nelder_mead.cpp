#include "numerics/optimisation/nelder_mead.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace scalelaw::numerics {
namespace {

double simplex_size(const std::vector<CubePoint>& simplex) {
    double size = 0;
    for (const CubePoint& vertex : simplex) {
        for (std::size_t i = 0; i < vertex.position.size(); ++i) {
            size = std::max(size, std::abs(vertex.position[i] - simplex.front().position[i]));
        }
    }
    return size;
}

std::vector<double> centroid_of_best(const std::vector<CubePoint>& simplex) {
    const std::size_t dimension = simplex.size() - 1;
    std::vector<double> centroid(dimension);
    for (std::size_t vertex = 0; vertex < dimension; ++vertex) {
        for (std::size_t i = 0; i < dimension; ++i) {
            centroid[i] += simplex[vertex].position[i] / static_cast<double>(dimension);
        }
    }
    return centroid;
}

} // namespace

CubePoint nelder_mead(const std::function<double(const std::vector<double>&)>& objective,
                      const std::vector<double>& start, double step, double tolerance) {
    const std::size_t dimension = start.size();
    // A point outside the cube is rejected: moving it onto a face would flatten the simplex for good.
    const auto along = [&](std::vector<double> from, const std::vector<double>& to, double share) {
        bool inside = true;
        for (std::size_t i = 0; i < dimension; ++i) {
            from[i] += share * (to[i] - from[i]);
            inside = inside && from[i] >= 0 && from[i] <= 1;
        }
        const double value = inside ? objective(from) : std::numeric_limits<double>::infinity();
        return CubePoint{std::move(from), value};
    };
    std::vector<CubePoint> simplex{along(start, start, 0)};
    for (std::size_t i = 0; i < dimension; ++i) {
        std::vector<double> vertex = start;
        vertex[i] += vertex[i] + step <= 1 ? step : -step;
        simplex.push_back(along(vertex, vertex, 0));
    }
    for (std::size_t move = 0;; ++move) {
        std::ranges::stable_sort(simplex,
                                 [](const CubePoint& a, const CubePoint& b) { return a.value < b.value; });
        if (simplex_size(simplex) < tolerance || move == 200 * dimension) {
            return simplex.front();
        }
        const std::vector<double> centre = centroid_of_best(simplex);
        CubePoint& worst = simplex.back();
        const CubePoint reflected = along(centre, worst.position, -1);
        if (reflected.value < simplex.front().value) {
            const CubePoint expanded = along(centre, worst.position, -2);
            worst = expanded.value < reflected.value ? expanded : reflected;
        } else if (reflected.value < simplex[dimension - 1].value) {
            worst = reflected;
        } else if (const CubePoint contracted =
                       along(centre, worst.position, reflected.value < worst.value ? -0.5 : 0.5);
                   contracted.value < std::min(reflected.value, worst.value)) {
            worst = contracted;
        } else {
            for (std::size_t vertex = 1; vertex <= dimension; ++vertex) {
                simplex[vertex] = along(simplex.front().position, simplex[vertex].position, 0.5);
            }
        }
    }
}

} // namespace scalelaw::numerics
