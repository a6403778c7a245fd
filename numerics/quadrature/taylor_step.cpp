#include "numerics/quadrature/taylor_step.hpp"

#include <algorithm>
#include <cmath>

// The inner loops call GMP directly: Boost's operators would allocate a temporary each.

namespace scalelaw::numerics {
namespace {

mpz_ptr raw(Integer& x) {
    return x.backend().data();
}

mpz_srcptr raw(const Integer& x) {
    return x.backend().data();
}

/// Bounds on the terms of a solution, from the recurrence with every coefficient taken positive.
struct Majorant {
    double forcing; ///< Added at each term.
    double older = 1;
    double newer = 1;
    double weighted_sum = 1 + 4; ///< Σ (k+1)²·bound_k, which bounds two derivatives as well.

    void advance(long index, double on_newer, double on_older) {
        older = std::exchange(newer, on_newer * newer + on_older * older + forcing);
        weighted_sum += static_cast<double>((index + 1) * (index + 1)) * newer;
    }

    /// If the coefficients sum to at most 3/4 from here on, the terms fall by that factor every second step,
    /// and Σ (j+1)²·(3/4)^(j/2) < 1000.
    double total(long count) const {
        return bound_margin * (weighted_sum + 1000.0 * count * count * std::max(older, newer));
    }
};

} // namespace

void TaylorStep::expand(const ClassicalEquation& equation, double u, double step, const Integer& value,
                        const Integer& slope) {
    // On the grid of u's last bit, the recurrence has integer coefficients of two or three limbs:
    // term_(k+2) = -((k+1)·linear_k·term_(k+1) + step²·λ_k·term_k) / (divisor·(k+1)(k+2)).
    const int grid = std::numeric_limits<double>::digits - 1 - std::ilogb(u);
    const Integer one = Integer(1) << grid;
    const auto centre = static_cast<long>(std::ldexp(u, grid));
    const Integer length = static_cast<long>(std::ldexp(step, grid));
    const Integer increment = length * equation.unit * (one - 2 * equation.bend * centre);
    const Integer square = length * length;
    const Integer divisor = -(one - equation.bend * centre) * centre * equation.unit;
    Integer linear = length * (one * equation.drift - Integer(centre) * equation.pull);

    const auto relative = [&](const Integer& x) {
        return std::abs(mpz_get_d(raw(x)) / mpz_get_d(raw(divisor)));
    };
    const double linear_size = relative(linear);
    const double increment_size = relative(increment);
    const double square_size = relative(square);
    const auto contracts_from = [&](double k) {
        const double lambda_share = equation.scaled_lambda(0) / ((k + 1) * (k + 2)) +
                                    equation.pull / (k + 2) +
                                    static_cast<double>(equation.unit * equation.bend);
        return bound_margin * (increment_size + linear_size / (k + 2) + square_size * lambda_share) <= 0.75;
    };

    terms_.resize(std::max<std::size_t>(terms_.size(), 2));
    terms_[0] = value;
    terms_[1] = slope;
    Majorant error{1};        // Each division is off by less than 1.
    Majorant solution{1e-30}; // Any small forcing keeps the bound clear of underflow.
    long k = 0;
    for (; !(terms_[k].is_zero() && terms_[k + 1].is_zero() && contracts_from(static_cast<double>(k))); ++k) {
        terms_.resize(std::max<std::size_t>(terms_.size(), k + 3));
        const long lambda = equation.scaled_lambda(k);
        mpz_mul_ui(raw(factor_), raw(linear), k + 1);
        mpz_mul(raw(product_), raw(terms_[k + 1]), raw(factor_));
        mpz_mul_si(raw(factor_), raw(square), lambda);
        mpz_addmul(raw(product_), raw(terms_[k]), raw(factor_));
        mpz_mul_ui(raw(factor_), raw(divisor), (k + 1) * (k + 2));
        mpz_tdiv_q(raw(terms_[k + 2]), raw(product_), raw(factor_));
        mpz_add(raw(linear), raw(linear), raw(increment));

        const double on_newer = (linear_size + increment_size * k) / (k + 2);
        const double on_older = square_size * std::abs(lambda) / ((k + 1) * (k + 2));
        error.advance(k + 2, on_newer, on_older);
        solution.advance(k + 2, on_newer, on_older);
    }
    count_ = k + 2;
    rounding_ = error.total(count_);
    growth_ = solution.total(count_);
}

void TaylorStep::sum_at_end(Integer& value, Integer& slope) const {
    value = 0;
    slope = 0;
    for (long k = count_ - 1; k >= 0; --k) {
        mpz_add(raw(slope), raw(slope), raw(value));
        mpz_add(raw(value), raw(value), raw(terms_[k]));
    }
}

void TaylorStep::sum_near_start(const Integer& position, long bits, long smallness, long dropped,
                                Integer& value, Integer& slope) {
    // Horner's rule on the terms scaled by 2^(-k·smallness): the late partial sums are short, and need only
    // the leading bits of the position. A level adds an error below 3.
    const auto horner_level = [&](Integer& sum, const Integer& term, long level) {
        if (!sum.is_zero()) {
            const long kept = std::min(bits, static_cast<long>(mpz_sizeinbase(raw(sum), 2)));
            mpz_tdiv_q_2exp(raw(factor_), raw(position), bits - kept);
            mpz_mul(raw(product_), raw(sum), raw(factor_));
            mpz_tdiv_q_2exp(raw(sum), raw(product_), kept);
        }
        mpz_tdiv_q_2exp(raw(factor_), raw(term), level * smallness + dropped);
        mpz_add(raw(sum), raw(sum), raw(factor_));
    };
    // Terms are below 2^bits·growth and k below 2^20, so those past this one shift to zero.
    const long size = bits + std::ilogb(growth_) + 22;
    const long last = std::min(count_ - 1, (size - dropped) / smallness + 1);
    value = 0;
    slope = 0;
    Integer multiple;
    for (long k = last; k >= 1; --k) {
        horner_level(value, terms_[k], k);
        mpz_mul_ui(raw(multiple), raw(terms_[k]), k);
        horner_level(slope, multiple, k - 1);
    }
    horner_level(value, terms_[0], 0);
}

} // namespace scalelaw::numerics
