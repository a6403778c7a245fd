#include "theory/contrast/exchange.hpp"

#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/parallel/parallel.hpp"
#include "theory/contrast/equilibrium.hpp"
#include "theory/contrast/root_product.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <ranges>

namespace scalelaw::theory {
namespace {

using Eigen::ArrayXd;
using numerics::enclose;

ArrayXd as_array(const std::vector<double>& values) {
    return Eigen::Map<const ArrayXd>(values.data(), static_cast<Eigen::Index>(values.size()));
}

double rounded_double(const Rational& value, mpfr_rnd_t direction) {
    const Interval x = enclose(value);
    return mpfr_get_d(direction == MPFR_RNDD ? x.backend().left_data() : x.backend().right_data(), direction);
}

/// The two sides in units of the scale, so that the inner ends are exactly ∓1. The outer ends are rounded
/// outward, or inward for points that must lie in them.
Sides sides_around(const Rational& scale, const Rational& place, bool outward) {
    const auto reach = [&](const Rational& room) {
        return rounded_double(room / scale, outward ? MPFR_RNDU : MPFR_RNDD);
    };
    return {Side{-reach(1 + place), -1}, Side{1, reach(1 - place)}};
}

/// A side that is one point has a root beside it, nearer than doubles resolve once the contrast is large.
/// Rounding that root toward the point costs nothing; rounding it away would lift |p| there past its level.
void round_toward_lone_points(std::vector<double>& roots, const Sides& sides) {
    for (const Side& side : sides) {
        for (double& root : roots) {
            if (side.high - side.low < 1e-13) {
                root += std::clamp(side.low - root, -8 * DBL_EPSILON, 8 * DBL_EPSILON);
            }
        }
    }
}

/// The reciprocals of the Lagrange coefficients' sizes.
std::vector<ScaledSize> inverse_coefficients(const ArrayXd& reference) {
    return numerics::parallel_map(reference.size(), [&](std::size_t j) {
        return size_at(reference, reference[static_cast<Eigen::Index>(j)], static_cast<Eigen::Index>(j));
    });
}

/// The roots of the polynomial that alternates on the reference. In t = 1/d they solve the secular equation
/// Σ weight/(t_j - t) = 0, once between each two points; t = 0 is a root at infinity, and is left out.
std::vector<double> levelled_roots(const ArrayXd& t, const ArrayXd& weights) {
    std::vector<double> roots = numerics::parallel_map(t.size() - 1, [&](std::size_t cell) {
        const auto j = static_cast<Eigen::Index>(cell);
        double low = t[j];
        double high = t[j + 1];
        double x = (low + high) / 2;
        for (int iteration = 0; iteration < 200 && low < x && x < high; ++iteration) {
            const ArrayXd inverse = (t - x).inverse();
            const double value = (weights * inverse).sum();
            // Newton's step for the sum times (x - t_j)(x - t_(j+1)), which has no poles in the cell.
            const double step =
                value / ((weights * inverse.square()).sum() - value * (inverse[j] + inverse[j + 1]));
            (value < 0 ? low : high) = x;
            if (std::abs(step) <= 1e-9 * std::min(x - t[j], t[j + 1] - x)) {
                return 1 / (x - step);
            }
            x = low < x - step && x - step < high ? x - step : (low + high) / 2;
        }
        return 1 / x;
    });
    std::erase_if(roots, [](double root) { return std::abs(root) > 1e100; });
    return roots;
}

/// A stretch of a side with no root inside.
struct Piece {
    Side extent;
    double peak = 0;
    ScaledSize size{};
};

std::vector<Piece> peaks_of(const std::vector<double>& roots, const Sides& sides,
                            std::vector<double> guesses) {
    std::vector<double> cuts = roots;
    std::ranges::sort(cuts);
    std::ranges::sort(guesses);
    std::vector<Piece> pieces;
    for (const Side& side : sides) {
        double low = side.low;
        for (auto cut = std::ranges::upper_bound(cuts, low); cut != cuts.end() && *cut < side.high; ++cut) {
            pieces.push_back({{std::exchange(low, *cut), *cut}});
        }
        pieces.push_back({{low, side.high}});
    }
    const ArrayXd array = as_array(roots);
    numerics::parallel_for(pieces.size(), [&](std::size_t i) {
        Piece& piece = pieces[i];
        const auto guess = std::ranges::upper_bound(guesses, piece.extent.low);
        piece.peak =
            peak_between(array, piece.extent.low, piece.extent.high, guess == guesses.end() ? 0 : *guess);
        piece.size = size_at(array, piece.peak);
    });
    return pieces;
}

/// The highest peak between each two roots in the order of t, ascending in t. A root at infinity counts too.
std::vector<Piece> exchanged(const std::vector<Piece>& pieces, const std::vector<double>& roots,
                             const std::vector<double>& reference) {
    std::vector<double> walls(reference.size() - 1, 0.0);
    std::ranges::transform(roots, walls.begin(), [](double root) { return 1 / root; });
    std::ranges::sort(walls);
    std::vector<Piece> best(std::from_range,
                            std::views::transform(reference, [](double d) { return Piece{{}, d, {0, 0}}; }));
    for (const Piece& piece : pieces) {
        Piece& rival = best[std::ranges::lower_bound(walls, 1 / piece.peak) - walls.begin()];
        if (piece.size.log() > rival.size.log()) {
            rival = piece;
        }
    }
    return best;
}

Interval enclose_size(const ScaledSize& size) {
    Interval x = size.mantissa;
    mpfi_mul_2si(x.backend().data(), x.backend().data(), size.exponent);
    return x;
}

/// Π (1 - at/point)
Interval product_at(const std::vector<double>& points, const Interval& at) {
    Interval product = 1;
    for (const double point : points) {
        product *= 1 - at / point;
    }
    return product;
}

/// Sets the contrast and the edge.
void certify(Exchange& solution) {
    const ArrayXd roots = as_array(solution.roots);
    const auto pieces =
        peaks_of(solution.roots, sides_around(solution.scale, solution.site.place, true), solution.reference);
    const auto bounds = numerics::parallel_map(pieces.size(), [&](std::size_t i) {
        return enclose_size(
            bound_between(roots, pieces[i].extent.low, pieces[i].extent.high, pieces[i].peak));
    });
    Real largest = 0;
    for (const Interval& bound : bounds) {
        largest = std::max(largest, numerics::upper_end(bound));
    }
    const ArrayXd reference = as_array(solution.reference);
    const std::vector<ScaledSize> sizes = inverse_coefficients(reference);
    const double rounding = 4 * static_cast<double>(reference.size()) * DBL_EPSILON;
    const Rational share = solution.site.width / solution.scale;
    if (std::ranges::any_of(solution.roots, [&](double root) { return std::abs(root) <= share; })) {
        throw numerics::AccuracyError("the width is too close to the scale for the exchange");
    }
    // Between its roots, which are all real, the logarithm of the polynomial is concave.
    Real lower = HUGE_VAL;
    Real upper = HUGE_VAL;
    for (const Rational& edge : share == 0 ? std::vector{share} : std::vector<Rational>{-share, share}) {
        const Interval at = enclose(edge);
        Interval sum = 0;
        for (std::size_t j = 0; j < sizes.size(); ++j) {
            sum += 1 / (enclose_size(sizes[j]) * (1 - at / solution.reference[j]));
        }
        lower = std::min(lower, numerics::lower_end(product_at(solution.roots, at) / enclose(largest)));
        if (const Real bound = numerics::upper_end(sum * product_at(solution.reference, at) * (1 + rounding));
            bound < upper) {
            upper = bound;
            solution.edge = edge;
        }
    }
    solution.contrast = numerics::span_of(enclose(lower), enclose(upper));
}

} // namespace

Exchange solve_exchange(const Rational& scale, const Site& site, int degree) {
    require_scale_at(scale, site);
    if (abs(site.place) + scale > 1 || scale < 1e-12 || degree < 1 || degree > max_exchange_degree) {
        throw numerics::InputError(
            fmt::format("away from the centre and the ends, the scale must be 1e-12 or more "
                        "and the degree from 1 to {}",
                        max_exchange_degree));
    }
    const Sides sides = sides_around(scale, site.place, false);
    Exchange solution{scale, site, 0, equilibrium_points(sides, degree), {}, {}};
    std::ranges::sort(solution.reference, {}, [](double d) { return 1 / d; });
    double previous_excess = HUGE_VAL;
    for (int round = 0; round < 100; ++round) {
        const ArrayXd reference = as_array(solution.reference);
        ArrayXd logs(reference.size());
        std::ranges::transform(inverse_coefficients(reference), logs.begin(), &ScaledSize::log);
        const ArrayXd weights = (logs.minCoeff() - logs).exp();
        const double level = logs.minCoeff() - std::log(weights.sum());
        solution.roots = levelled_roots(reference.inverse(), weights);
        round_toward_lone_points(solution.roots, sides);
        const auto peaks = exchanged(peaks_of(solution.roots, sides, solution.reference), solution.roots,
                                     solution.reference);
        double excess = 0;
        for (const Piece& peak : peaks) {
            excess = std::max(excess, peak.size.log() - level);
        }
        // Convergence is quadratic, so a small excess that has stopped falling is rounding.
        if (excess < 1e-10 || (excess < 1e-5 && excess > previous_excess / 2)) {
            break;
        }
        previous_excess = excess;
        std::ranges::transform(peaks, solution.reference.begin(), &Piece::peak);
    }
    certify(solution);
    if (!numerics::is_tight(solution.contrast, 5)) {
        throw numerics::AccuracyError(fmt::format("the exchange did not converge at degree {}", degree));
    }
    return solution;
}

HidingPair Exchange::pair() const {
    const Rational& place = site.place;
    std::vector<double> ascending = reference;
    std::ranges::sort(ascending);
    const Sides sides = sides_around(scale, place, false);
    const auto exact = numerics::parallel_map(ascending.size(), [&](std::size_t j) -> Rational {
        const double d = ascending[j];
        const bool outer_end = std::abs(d) > 1 && (d == sides[0].low || d == sides[1].high);
        return outer_end ? (d < 0 ? -1 : 1) - place : Rational(d) * scale;
    });
    const auto distances =
        numerics::parallel_map(exact.size(), [&](std::size_t j) { return enclose(exact[j] - edge * scale); });
    const auto coefficients = numerics::parallel_map(exact.size(), [&](std::size_t j) {
        Interval top = 1;
        Interval bottom = 1;
        for (std::size_t i = 0; i < distances.size(); ++i) {
            if (i != j) {
                top *= distances[i];
                bottom *= distances[i] - distances[j];
            }
        }
        return Atom{enclose(place + exact[j]), top / bottom};
    });
    return hiding_pair(static_cast<int>(reference.size()) - 1, {enclose(place + edge * scale)}, coefficients);
}

TestPolynomial Exchange::test() const {
    std::vector<double> ascending = roots;
    std::ranges::sort(ascending);
    TestPolynomial polynomial{
        {}, 1 / enclose(numerics::lower_end(contrast)), enclose(site.place + edge * scale)};
    for (const double root : ascending) {
        polynomial.roots.push_back(enclose(site.place + Rational(root) * scale));
    }
    return polynomial;
}

} // namespace scalelaw::theory
