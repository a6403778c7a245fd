#include "numerics/quadrature/root_guesses.hpp"

#include "numerics/core/errors.hpp"

#include <array>
#include <cmath>

namespace scalelaw::numerics {
namespace {

/// A solution over one short step, as a polynomial in the fraction of the step. The terms fall at least
/// like 4^-k, since the step is at most a quarter of the way to a singular point.
struct ShortExpansion {
    std::array<double, 28> terms{};

    ShortExpansion(const ClassicalEquation& equation, double u, double step, double value, double slope) {
        const double ratio = step / equation.sigma(u);
        const double tau = equation.tau(u);
        const double sigma_slope = 1 - 2 * equation.bend * u;
        terms[0] = value;
        terms[1] = slope * step;
        for (int k = 0; k + 2 < static_cast<int>(terms.size()); ++k) {
            const double factor = -ratio / ((k + 1) * (k + 2));
            terms[k + 2] = factor * (k + 1) * (sigma_slope * k + tau) * terms[k + 1] +
                           factor * step * equation.lambda(k) * terms[k];
        }
    }

    std::pair<double, double> value_and_slope(double fraction) const {
        double value = 0;
        double slope = 0;
        for (std::size_t k = terms.size(); k-- > 0;) {
            slope = slope * fraction + value;
            value = value * fraction + terms[k];
        }
        return {value, slope};
    }

    /// Newton's method from the chord; within a radian of its root the solution is nearly straight.
    double root(double end_value) const {
        double fraction = terms[0] / (terms[0] - end_value);
        for (int iteration = 0; iteration < 20; ++iteration) {
            const auto [value, slope] = value_and_slope(fraction);
            fraction -= value / slope;
            if (std::abs(value) < 1e-9 * std::abs(slope)) {
                break;
            }
        }
        return fraction;
    }
};

} // namespace

double smallest_root(const std::vector<double>& chain) {
    double low = 0;
    double high = chain.front(); // The mean.
    for (double u = high / 2; low < u && u < high; u = (low + high) / 2) {
        (count_nodes_below(chain, u) > 0 ? high : low) = u;
    }
    return high;
}

std::vector<double> guess_roots(const ClassicalEquation& equation, double first, int count) {
    std::vector<double> roots = {first};
    double u = first;
    double value = 0;
    double slope = 1;
    for (long steps = 0; static_cast<int>(roots.size()) < count; ++steps) {
        if (steps > 1000L * count + 10'000) {
            throw AccuracyError("the search for Gauss nodes lost its way");
        }
        const double step = equation.short_step(u);
        const ShortExpansion expansion(equation, u, step, value, slope);
        const auto [end_value, end_slope] = expansion.value_and_slope(1);
        if (value != 0 && value * end_value <= 0) {
            roots.push_back(u + step * expansion.root(end_value));
        }
        const double size = std::abs(end_value) + std::abs(end_slope);
        value = end_value / size;
        slope = end_slope / (size * step);
        u += step;
    }
    return roots;
}

} // namespace scalelaw::numerics
