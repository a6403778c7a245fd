#include "theory/legendre/coefficient_table.hpp"

#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/parallel/parallel.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <numeric>

namespace scalelaw::theory {
namespace {

using numerics::enclose;
using Rows = std::vector<std::vector<Interval>>;

/// The number of Taylor terms to keep, and a bound on the rest. By Bernstein's inequality on the part of
/// [-1,1] around a centre, the k-th term of P_n is at most (e·reach/k)^k, with reach = n·scale/clearance.
std::pair<int, Real> taylor_truncation(const Features& features, int degree) {
    const Interval reach = exp(Interval(1)) * enclose(features.scale * degree / features.clearance());
    const Interval negligible = 1 / numerics::power(Interval(10), numerics::working_digits() - 10);
    for (int terms = 1; terms <= degree; ++terms) {
        const Interval rest = 2 * numerics::power(reach / terms, terms);
        if (numerics::certainly_less(2 * reach, Interval(terms)) &&
            numerics::certainly_less(rest, negligible)) {
            return {terms, numerics::upper_end(rest)};
        }
    }
    return {degree + 1, 0};
}

/// P_n(centre) and scale·P_n'(centre) for n = 0..degree.
std::vector<std::pair<Interval, Interval>> legendre_values(const Rational& centre, const Rational& scale,
                                                           int degree) {
    std::vector<std::pair<Interval, Interval>> values(degree + 1);
    const Interval step = enclose(scale);
    // In intervals the recurrence widens by this many digits a step, although it is stable.
    const double loss = std::asinh(std::abs(numerics::to_double(centre))) / std::log(10.0);
    const numerics::WorkingPrecision precision(numerics::working_digits() + 5 +
                                               static_cast<int>(loss * degree));
    Interval previous = 0;
    Interval value = 1;
    Interval previous_slope = 0;
    Interval slope = 0;
    for (int n = 0; n <= degree; ++n) {
        mpfi_set(values[n].first.backend().data(), value.backend().data());
        mpfi_mul(values[n].second.backend().data(), slope.backend().data(), step.backend().data());
        Interval next = value * (2 * n + 1);
        previous_slope = std::exchange(slope, previous_slope + next);
        mpfi_mul_q(next.backend().data(), next.backend().data(), centre.backend().data());
        previous = std::exchange(value, (next - previous * n) / (n + 1));
    }
    return values;
}

/// Row n: the even Taylor coefficients in s of √(n + ½)·Σ P_n(centre + scale·s). Shapes have no odd moments.
Rows taylor_rows(const std::vector<Rational>& centres, const Rational& scale, int degree, int terms) {
    const bool symmetric = std::ranges::all_of(centres, [&](const Rational& centre) {
        return std::ranges::count(centres, Rational(-centre)) == std::ranges::count(centres, centre);
    });
    Rows rows(degree + 1);
    for (const Rational& centre : centres) {
        if (symmetric && centre < 0) {
            continue;
        }
        const auto values = legendre_values(centre, scale, degree);
        const Interval on_newer = enclose(2 * centre * scale / (1 - centre * centre));
        const Interval on_older = enclose(scale * scale / (1 - centre * centre));
        numerics::parallel_for(symmetric ? degree / 2 + 1 : degree + 1, [&](std::size_t index) {
            const long n = static_cast<long>(symmetric ? 2 * index : index);
            const Interval factor = sqrt(Interval(n + 0.5)) * (symmetric && centre > 0 ? 2 : 1);
            rows[n].resize((terms + 1) / 2);
            Interval older = values[n].first * factor;
            Interval newer = values[n].second * factor;
            for (long k = 0; k < terms && k <= n; ++k) {
                if (k % 2 == 0) {
                    rows[n][k / 2] += older;
                }
                // Legendre's equation, on Taylor coefficients.
                Interval next =
                    on_newer * newer * ((k + 1) * (k + 1)) - on_older * older * ((n - k) * (n + k + 1));
                older = std::exchange(newer, std::move(next) / ((k + 1) * (k + 2)));
            }
        });
    }
    return rows;
}

/// Puts `rows` into columns `offset` onward of a table of that width.
void place_columns(Rows& table, Rows rows, std::size_t offset, std::size_t width) {
    for (std::size_t n = 0; n < rows.size(); ++n) {
        if (!rows[n].empty()) {
            table[n].resize(width);
            std::move(rows[n].begin(), rows[n].end(), table[n].begin() + static_cast<long>(offset));
        }
    }
}

template <class Convert>
CoefficientTable::Factors<double> converted(const CoefficientTable::Factors<Interval>& factors,
                                            Convert convert) {
    const auto table = [&](const Rows& rows) {
        return numerics::parallel_map(rows.size(), [&](std::size_t n) {
            std::vector<double> row(rows[n].size());
            std::ranges::transform(rows[n], row.begin(), convert);
            return row;
        });
    };
    return {table(factors.left), table(factors.right)};
}

/// Σ (left_i·right_j)² over i + j <= degree, through the running Gram matrix of the right rows.
template <class Number>
Number sum_of_squares(const CoefficientTable::Factors<Number>& factors, std::size_t width, int degree) {
    std::vector<Number> gram(width * width);
    Number total = 0;
    for (int j = 0; j <= degree; ++j) {
        const std::vector<Number>& right = factors.right[j];
        for (std::size_t a = 0; a < right.size(); ++a) {
            for (std::size_t b = 0; b <= a; ++b) {
                gram[a * width + b] += right[a] * right[b];
            }
        }
        const std::vector<Number>& left = factors.left[degree - j];
        Number row_total = 0;
        for (std::size_t a = 0; a < left.size(); ++a) {
            Number sum = 0;
            for (std::size_t b = 0; b < a; ++b) {
                sum += gram[a * width + b] * left[b];
            }
            row_total += left[a] * (2 * sum + gram[a * width + a] * left[a]);
        }
        total += row_total;
    }
    return total;
}

} // namespace

CoefficientTable::CoefficientTable(const Features& features, FeatureShape shape, int max_degree)
    : enclosures_{Rows(max_degree + 1), Rows(max_degree + 1)} {
    int terms = 0;
    std::tie(terms, truncation_) = taylor_truncation(features, max_degree);
    const int even_terms = (terms + 1) / 2;
    width_ = even_terms * features.blocks.size();
    Rows moments(even_terms);
    for (int b = 0; b < even_terms; ++b) {
        for (int a = 0; a < even_terms; ++a) {
            moments[b].push_back(enclose(shape_moment(shape, 2 * a, 2 * b) / features.count()));
        }
    }
    std::size_t offset = 0;
    for (const FeatureBlock& block : features.blocks) {
        Rows left = taylor_rows(block.x, features.scale, max_degree, terms);
        Rows right = block.y == block.x ? left : taylor_rows(block.y, features.scale, max_degree, terms);
        numerics::parallel_for(left.size(), [&](std::size_t n) {
            std::vector<Interval> product(left[n].size());
            for (std::size_t b = 0; b < product.size(); ++b) {
                product[b] =
                    std::inner_product(left[n].begin(), left[n].end(), moments[b].begin(), Interval(0));
            }
            left[n] = std::move(product);
        });
        place_columns(enclosures_.left, std::move(left), offset, width_);
        place_columns(enclosures_.right, std::move(right), offset, width_);
        offset += even_terms;
    }
    middles_ = converted(enclosures_, [](const Interval& x) { return numerics::to_double(x); });
    // The floor keeps products of four entries clear of underflow.
    sizes_ = converted(enclosures_, [](const Interval& x) {
        return 2 * numerics::to_double(numerics::magnitude(x) + numerics::diameter(x) / DBL_EPSILON) + 1e-60;
    });
}

Interval CoefficientTable::with_truncation(const Interval& squared_norm, int degree) const {
    // A product P_i·P_j is off by at most 3·truncation, against a measure of variation 2; the factor that
    // normalises it is at most degree + 1, and so is the root of the number of coefficients.
    const Interval size = abs(squared_norm);
    return abs(numerics::widen(sqrt(size),
                               numerics::magnitude(6 * enclose(truncation_) * (degree + 1) * (degree + 1))));
}

Interval CoefficientTable::norm(int degree) const {
    return with_truncation(sum_of_squares(enclosures_, width_, degree), degree);
}

Interval CoefficientTable::quick_norm(int degree) const {
    // Each product of four entries passes through at most this many roundings.
    const double roundings = 2.0 * degree + 2.0 * static_cast<double>(width_) + 16;
    const double error = roundings * DBL_EPSILON * sum_of_squares(sizes_, width_, degree);
    return with_truncation(numerics::widen(Interval(sum_of_squares(middles_, width_, degree)), error),
                           degree);
}

} // namespace scalelaw::theory
