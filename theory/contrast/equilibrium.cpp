#include "theory/contrast/equilibrium.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace scalelaw::theory {
namespace {

/// Position in a side, by an angle that absorbs the inverse square roots of the density at its ends.
double at_angle(const Side& side, double fraction) {
    return side.low + (side.high - side.low) * std::pow(std::sin(std::numbers::pi / 2 * fraction), 2);
}

/// The density is |d - saddle|/√|Π (d - end)|, with the saddle placed so that it sums to zero over the gap.
double saddle_of(const Sides& sides, int cells) {
    double moment = 0;
    double total = 0;
    for (int i = 0; i < cells; ++i) {
        const double d = at_angle({sides[0].high, sides[1].low}, (i + 0.5) / cells);
        const double density = 1 / std::sqrt((d - sides[0].low) * (sides[1].high - d));
        moment += d * density;
        total += density;
    }
    return moment / total;
}

std::vector<double> cumulative_measure(const Side& side, const Side& other, double saddle, int cells) {
    std::vector<double> sums = {0};
    for (int i = 0; i < cells; ++i) {
        const double d = at_angle(side, (i + 0.5) / cells);
        sums.push_back(sums.back() + std::abs(d - saddle) / std::sqrt((d - other.low) * (d - other.high)));
    }
    return sums;
}

} // namespace

std::vector<double> equilibrium_points(const Sides& sides, int degree) {
    const int cells = 8 * degree + 64;
    const double saddle = saddle_of(sides, cells);
    const std::array measures = {cumulative_measure(sides[0], sides[1], saddle, cells),
                                 cumulative_measure(sides[1], sides[0], saddle, cells)};
    // A side too short to resolve takes one point.
    const auto mass = [&](int k) { return sides[k].high - sides[k].low < 1e-13 ? 0 : measures[k].back(); };
    const int left_steps = static_cast<int>(std::lround((degree - 1) * mass(0) / (mass(0) + mass(1))));
    std::vector<double> points;
    for (const int k : {0, 1}) {
        const int steps = k == 0 ? left_steps : degree - 1 - left_steps;
        const std::vector<double>& measure = measures[k];
        points.push_back(k == 0 ? sides[0].high : sides[1].low);
        for (int j = 1; j < steps; ++j) {
            const double target = measure.back() * j / steps;
            const auto above = std::ranges::upper_bound(measure, target);
            const double cell =
                static_cast<double>(above - measure.begin()) - (*above - target) / (*above - above[-1]);
            points.push_back(at_angle(sides[k], cell / cells));
        }
        if (steps > 0) {
            points.push_back(k == 0 ? sides[0].low : sides[1].high);
        }
    }
    return points;
}

} // namespace scalelaw::theory
