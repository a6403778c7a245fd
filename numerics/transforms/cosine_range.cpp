#include "numerics/transforms/cosine_range.hpp"

#include "numerics/core/call.hpp"
#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/parallel/parallel.hpp"
#include "numerics/transforms/cosine_transform.hpp"

#include <Eigen/Core>

#include <bit>
#include <cfloat>
#include <numbers>
#include <numeric>
#include <ranges>

namespace scalelaw::numerics {
namespace {

/// Covers the rounding of the sums in which the error bounds themselves are formed.
constexpr double safety = 1.01;

/// The powers of τ in the Lagrange polynomials on the points ±1, ±3, ..., a row a point, from exact integers.
std::vector<Real> lagrange_powers(long width) {
    const auto node = [&](long i) { return 2 * i + 1 - width; };
    std::vector<Integer> product(width + 1);
    product[0] = 1;
    for (long i = 0; i < width; ++i) {
        for (long k = i + 1; k >= 0; --k) {
            product[k] = (k > 0 ? product[k - 1] : 0) - product[k] * node(i);
        }
    }
    std::vector<Real> powers(width * width);
    for (long i = 0; i < width; ++i) {
        Integer at_node = 1;
        for (long j = 0; j < width; ++j) {
            at_node *= j == i ? 1 : node(i) - node(j);
        }
        const Real inverse = to_real(Rational(1) / at_node);
        Integer quotient = 0;
        for (long k = width - 1; k >= 0; --k) {
            quotient = product[k + 1] + quotient * node(i);
            mpfr_mul_z(powers[i * width + k].backend().data(), inverse.backend().data(),
                       quotient.backend().data(), MPFR_RNDN);
        }
    }
    return powers;
}

double horner(const std::vector<double>& powers, double tau) {
    return std::accumulate(powers.rbegin(), powers.rend(), 0.0,
                           [&](double sum, double c) { return sum * tau + c; });
}

/// An upper bound of the polynomial on [from, to], by bisection: it rises above a chord of length w by at
/// most w²/8 times its second derivative. `found` is the highest value seen; below that nothing is pursued.
double peak_bound(const std::vector<double>& powers, double from, double to, double& found, double slack) {
    double curvature = 0;
    for (std::size_t k = 2; k < powers.size(); ++k) {
        curvature += safety * static_cast<double>(k * (k - 1)) * std::abs(powers[k]);
    }
    double bound = -HUGE_VAL;
    std::vector<std::array<double, 4>> pending{{from, to, horner(powers, from), horner(powers, to)}};
    while (!pending.empty()) {
        const auto [left, right, at_left, at_right] = pending.back();
        pending.pop_back();
        found = std::max({found, at_left, at_right});
        const double top = std::max(at_left, at_right) + curvature * (right - left) * (right - left) / 8;
        if (top <= found + slack || right - left < 1e-9) {
            bound = std::max(bound, top);
        } else {
            const double middle = (left + right) / 2;
            const double at_middle = horner(powers, middle);
            pending.push_back({left, middle, at_left, at_middle});
            pending.push_back({middle, right, at_middle, at_right});
        }
    }
    return bound;
}

} // namespace

CosineRange::CosineRange(const std::vector<Real>& coefficients, double tolerance) : tolerance_(tolerance) {
    constexpr std::size_t points_per_coefficient = 4;
    const std::size_t size =
        std::bit_ceil(std::max<std::size_t>(64, points_per_coefficient * coefficients.size()));
    std::vector<double> rounded(
        std::from_range, std::views::transform(coefficients, [](const Real& c) { return to_double(c); }));
    double norm = 0;
    for (const double c : rounded) {
        norm += safety * std::abs(c);
    }
    if (!std::isfinite(norm)) {
        throw AccuracyError("a coefficient is not finite");
    }

    // Through w points a step h apart, the middle of the interpolant is within norm·(degree·h/2)^w of p.
    const double ratio = safety * std::numbers::pi / 2 * std::ssize(coefficients) / static_cast<double>(size);
    width_ =
        2 * std::max(2L, std::lround(std::log(tolerance / (8 * norm + tolerance)) / std::log(ratio) / 2) + 1);

    const double growth = cosine_values_roundoff(size) * norm;
    digits_ = std::max(20, static_cast<int>(std::log10(growth / tolerance + 1)) + 5);
    const WorkingPrecision precision(digits_);
    double value_error = growth * DBL_EPSILON / 2;
    if (16 * value_error <= tolerance) {
        values_ = bounded_cosine_values(rounded, size);
    } else {
        std::vector<Real> copies(coefficients.size());
        for (std::size_t k = 0; k < copies.size(); ++k) {
            mpfr_set(copies[k].backend().data(), coefficients[k].backend().data(), MPFR_RNDN);
        }
        precise_ = cosine_values(copies, size);
        values_.resize(size);
        std::ranges::transform(precise_, values_.begin(), [](const Real& value) { return to_double(value); });
        // The second term is for cell_in_full's own sums.
        value_error = (growth + 4 * width_ * norm) * std::pow(10.0, -digits_);
    }

    precise_weights_ = lagrange_powers(width_);
    weights_.resize(precise_weights_.size());
    weight_sums_.resize(width_);
    for (std::size_t entry = 0; entry < weights_.size(); ++entry) {
        weights_[entry] = to_double(precise_weights_[entry]);
        weight_sums_[entry / width_] += safety * std::abs(weights_[entry]);
    }
    constexpr double underflow = 1e-290;
    uniform_error_ = safety * norm * std::pow(ratio, width_) + underflow * (1 + norm) +
                     value_error * std::accumulate(weight_sums_.begin(), weight_sums_.end(), 0.0);
}

/// Point j of the grid is at π(j + ½)/n, and p is even about 0 and about π.
std::size_t CosineRange::reflected(long index) const {
    const long period = 2 * std::ssize(values_);
    const long within = (index % period + period) % period;
    return std::min(within, period - 1 - within);
}

// The factor of 4·width roundings covers the weights, the values, these sums and Horner's rule.
CosineRange::Cell CosineRange::cell_in_double(long first) const {
    Cell cell{std::vector<double>(width_), 0};
    Eigen::Map<Eigen::ArrayXd> powers(cell.powers.data(), width_);
    for (long i = 0; i < width_; ++i) {
        const double value = values_[reflected(first + i + 1 - width_ / 2)];
        powers += value * Eigen::Map<const Eigen::ArrayXd>(&weights_[i * width_], width_);
        cell.error += weight_sums_[i] * std::abs(value);
    }
    cell.error = 4 * width_ * DBL_EPSILON * cell.error + uniform_error_;
    return cell;
}

/// Beside a steep flank the points on the flank are so much larger than p that doubles lose it.
CosineRange::Cell CosineRange::cell_in_full(long first) const {
    Cell cell{std::vector<double>(width_), 0};
    Real sum;
    for (long k = 0; k < width_; ++k) {
        sum = 0;
        for (long i = 0; i < width_; ++i) {
            mpfr_fma(sum.backend().data(), precise_[reflected(first + i + 1 - width_ / 2)].backend().data(),
                     precise_weights_[i * width_ + k].backend().data(), sum.backend().data(), MPFR_RNDN);
        }
        cell.powers[k] = to_double(sum);
        cell.error += std::abs(cell.powers[k]);
    }
    cell.error = 4 * width_ * DBL_EPSILON * cell.error + uniform_error_;
    return cell;
}

double CosineRange::bound(Arc arc, int sign) const {
    const WorkingPrecision precision(digits_);
    // In steps of the grid from its point 0. The size is a power of two, and the nudge covers the
    // subtractions.
    const auto size = static_cast<double>(values_.size());
    const double nudge = 2 * size * DBL_EPSILON;
    const double from = arc.from * size - 0.5 - nudge;
    const double to = arc.to * size - 0.5 + nudge;
    double highest = -HUGE_VAL;
    for (auto j = static_cast<long>(std::ceil(from)); static_cast<double>(j) <= to; ++j) {
        highest = std::max(highest, sign * values_[reflected(j)]);
    }

    constexpr long cells_per_task = 4096;
    const auto first = static_cast<long>(std::floor(from));
    const long count = static_cast<long>(std::floor(to)) + 1 - first;
    const auto bounds = parallel_map((count - 1) / cells_per_task + 1, [&](std::size_t task) {
        double found = highest;
        double bound = -HUGE_VAL;
        const long begin = first + static_cast<long>(task) * cells_per_task;
        for (long j = begin; j < std::min(begin + cells_per_task, first + count); ++j) {
            const auto top_of = [&](Cell cell) {
                Eigen::Map<Eigen::ArrayXd> powers(cell.powers.data(), width_);
                powers *= sign;
                const double crude = powers[0] + safety * powers.tail(width_ - 1).abs().sum() + cell.error;
                if (crude <= found) {
                    return crude;
                }
                double seen = found;
                const double top =
                    peak_bound(cell.powers, std::max(-1.0, 2 * (from - j) - 1),
                               std::min(1.0, 2 * (to - j) - 1), seen, std::max(tolerance_ / 4, cell.error));
                found = std::max(found, seen - cell.error);
                return top + cell.error;
            };
            const Cell rough = cell_in_double(j);
            double top = top_of(rough);
            if (!precise_.empty() && rough.error > tolerance_ / 2 && top > found + tolerance_) {
                stop_if_cancelled();
                top = top_of(cell_in_full(j));
            }
            bound = std::max(bound, top);
        }
        return bound;
    });
    const double bound = std::ranges::max(bounds);
    return bound + 4 * DBL_EPSILON * std::abs(bound);
}

} // namespace scalelaw::numerics
