#include "numerics/quadrature/root_march.hpp"

#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/quadrature/taylor_step.hpp"

#include <algorithm>
#include <cmath>

namespace scalelaw::numerics {
namespace {

long bits_of(const Integer& x) {
    return static_cast<long>(mpz_sizeinbase(x.backend().data(), 2));
}

/// |x|·2^-shift
long double scaled_size(const Integer& x, long shift) {
    long exponent = 0;
    const long double mantissa = mpz_get_d_2exp(&exponent, x.backend().data());
    return std::ldexp(std::abs(mantissa), static_cast<int>(exponent - shift));
}

void shift_left(Integer& x, long bits) {
    (bits >= 0 ? mpz_mul_2exp : mpz_tdiv_q_2exp)(x.backend().data(), x.backend().data(), std::abs(bits));
}

/// (centre ± radius)·2^exponent
Interval fixed_point_interval(const Integer& centre, long double radius, long exponent) {
    Interval x;
    mpfi_set_z(x.backend().data(), centre.backend().data());
    MPFR_DECL_INIT(bound, 64);
    mpfr_set_ld(bound, bound_margin * radius, MPFR_RNDU);
    mpfi_increase(x.backend().data(), bound);
    mpfi_mul_2si(x.backend().data(), x.backend().data(), exponent);
    return x;
}

/// y(u) and u·y'(u) from the series at 0, summed until what is left is below the rounding error.
std::pair<Interval, Interval> series_at_zero(const ClassicalEquation& equation, double u) {
    Interval term = 1;
    Interval value = 1;
    Interval moment = 0;
    const long negligible = -4L * working_digits();
    for (long k = 0; k < equation.degree; ++k) {
        const long divisor = (k + 1) * (equation.unit * k + equation.drift);
        term *= -equation.scaled_lambda(k);
        mpfi_mul_d(term.backend().data(), term.backend().data(), u);
        term /= divisor;
        value += term;
        moment += term * (k + 1);
        // λ_k falls with k, so from here on each k·term is at most half the one before.
        if (k > 0 && 4 * u * static_cast<double>(equation.scaled_lambda(k)) < static_cast<double>(divisor) &&
            mpfr_get_exp(magnitude(term).backend().data()) < negligible) {
            const Real rest = magnitude(term * (k + 1));
            return {widen(value, rest), widen(moment, rest)};
        }
    }
    return {value, moment};
}

/// The polynomial at u, with its derivative taken with respect to θ = (distance from u)/step, is
///     2^exponent·[(1 + α)·(value, slope) + β·(1, 0)],  |α| <= amplitude_error·2^-bits,  |β| <= phase_error.
/// Bounding α and β, rather than the two components, keeps the errors from compounding along the march.
class March {
public:
    March(const ClassicalEquation& equation, long bits) : equation_(equation), bits_(bits) {}

    void start_at(double u, double step);
    void advance(double next_step);
    std::pair<Interval, Interval> root_and_slope();

private:
    void expand();
    static void require(bool condition);

    ClassicalEquation equation_;
    long bits_; ///< The slope is kept this long.
    double u_ = 0;
    double step_ = 0;
    Integer value_;
    Integer slope_;
    long exponent_ = 0;
    long double amplitude_error_ = 0;
    long double phase_error_ = 0;
    TaylorStep taylor_;
};

void March::require(bool condition) {
    if (!condition) {
        throw PrecisionTooLow("a Gauss node could not be certified");
    }
}

void March::expand() {
    require(bits_of(value_) < bits_ - 8 && std::ldexp(amplitude_error_, -static_cast<int>(bits_)) < 0.5);
    taylor_.expand(equation_, u_, step_, value_, slope_);
    require(std::isfinite(taylor_.rounding()));
}

void March::start_at(double u, double step) {
    // The series cancels, by up to a few digits a degree.
    const int max_guard = 40 * static_cast<int>(equation_.degree) + 1000;
    with_enough_precision(
        static_cast<int>(bits_ / 3),
        [&] {
            const auto [value, moment] = series_at_zero(equation_, u);
            const Interval slope = moment * step / u;
            require(is_tight(slope, 1));
            exponent_ = mpfr_get_exp(slope.backend().left_data()) - bits_;
            const auto to_fixed_point = [&](const Interval& x, Integer& fixed) {
                Interval scaled = x;
                mpfi_mul_2si(scaled.backend().data(), scaled.backend().data(), -exponent_);
                require(diameter(scaled) <= 1);
                mpfr_get_z(fixed.backend().data(), scaled.backend().left_data(), MPFR_RNDZ);
            };
            to_fixed_point(value, value_);
            to_fixed_point(slope, slope_);
        },
        max_guard);
    u_ = u;
    step_ = step;
    // Each component is off by at most 2, and the slope is at least 2^(bits - 1).
    amplitude_error_ = 4;
    phase_error_ = 4;
    expand();
}

void March::advance(double next_step) {
    const long double old_slope = scaled_size(slope_, bits_);
    taylor_.sum_at_end(value_, slope_);
    require(bits_of(value_) < bits_of(slope_));
    const long double new_slope = scaled_size(slope_, bits_);
    const long double rounding = taylor_.rounding();
    const long double growth = taylor_.growth();
    const long double wronskian =
        std::exp(static_cast<long double>(equation_.log_wronskian_growth(u_, step_))) * old_slope +
        std::ldexp(2 * growth * rounding, -static_cast<int>(bits_));
    amplitude_error_ += (2 * rounding + growth * phase_error_) / new_slope;
    phase_error_ = 4 * rounding + phase_error_ * wronskian / new_slope;

    // Refer the slope to the next step, with spare bits, and bring it back to full length.
    constexpr int mantissa = std::numeric_limits<double>::digits;
    const auto integer_part = [](double x) {
        return static_cast<long>(std::ldexp(x, mantissa - 1 - std::ilogb(x)));
    };
    const long spare = std::max(0L, bits_ - bits_of(slope_)) + 4;
    slope_ <<= spare;
    slope_ *= integer_part(next_step);
    slope_ /= integer_part(step_);
    const long slope_shift = bits_ - bits_of(slope_);
    const long shift = slope_shift + spare + std::ilogb(step_) - std::ilogb(next_step);
    shift_left(slope_, slope_shift);
    shift_left(value_, shift);
    exponent_ -= shift;
    amplitude_error_ = bound_margin * (amplitude_error_ + 8);
    phase_error_ = bound_margin * (std::ldexp(phase_error_, static_cast<int>(shift)) + 8);
    u_ += std::exchange(step_, next_step);
    expand();
}

std::pair<Interval, Interval> March::root_and_slope() {
    // The root is at θ = position·2^-(bits + smallness). Each Newton step about doubles its accuracy.
    const long smallness = std::min(bits_ - bits_of(value_) - 3, 60L);
    Integer position;
    Integer residual;
    Integer slope;
    for (long accuracy = smallness; accuracy < bits_;) {
        accuracy = std::min(bits_, std::max(accuracy + 4, 2 * accuracy - 8));
        const long dropped = std::max(0L, bits_ - accuracy - 16);
        taylor_.sum_near_start(position, bits_, smallness, dropped, residual, slope);
        require(!slope.is_zero());
        residual <<= bits_ + smallness - dropped;
        residual /= slope;
        residual <<= dropped;
        position -= residual;
        require(bits_of(position) <= bits_);
    }
    taylor_.sum_near_start(position, bits_, smallness, 0, residual, slope);

    // If the true slope stays within half of the computed one, the root is within twice Newton's step.
    const long double slope_size = scaled_size(slope, bits_);
    const long double noise = 5.0L * taylor_.rounding() + 2 * phase_error_ * taylor_.growth();
    const long double distance = 2 * (scaled_size(residual, 0) + noise) / slope_size;
    const long double slope_error = noise + taylor_.growth() * distance;
    require(std::ldexp(bound_margin * slope_error, -static_cast<int>(bits_)) < slope_size / 2);

    Interval root =
        fixed_point_interval(position, std::ldexp(distance, static_cast<int>(smallness)), -bits_ - smallness);
    mpfi_mul_d(root.backend().data(), root.backend().data(), step_);
    mpfi_add_d(root.backend().data(), root.backend().data(), u_);
    Interval derivative =
        fixed_point_interval(slope, slope_error + 2 * slope_size * amplitude_error_, exponent_);
    mpfi_div_d(derivative.backend().data(), derivative.backend().data(), step_);
    return {std::move(root), std::move(derivative)};
}

/// Whether one Taylor step may lead from this guess to the next. Near 0 the roots are too far apart.
bool within_one_step(const std::vector<double>& guesses, std::size_t i) {
    return i + 1 < guesses.size() && guesses[i + 1] <= 1.5 * guesses[i];
}

} // namespace

long fixed_point_bits(const ClassicalEquation& equation, const std::vector<double>& guesses) {
    double damping = 0;
    for (std::size_t i = 0; i < guesses.size(); ++i) {
        const double u = guesses[i];
        if (within_one_step(guesses, i)) {
            damping = std::max(damping, (guesses[i + 1] - u) * std::abs(equation.tau(u)) / equation.sigma(u));
        }
    }
    return std::lround(working_digits() * std::log2(10.0) + 36 + 2 * std::log2(equation.degree) +
                       6 * damping);
}

void march_roots(const ClassicalEquation& equation, const std::vector<double>& guesses, long bits,
                 const std::function<void(Interval root, Interval slope)>& found) {
    March march(equation, bits);
    for (std::size_t i = 0; i < guesses.size(); ++i) {
        const double u = guesses[i];
        const double step = within_one_step(guesses, i) ? guesses[i + 1] - u : equation.short_step(u);
        if (i > 0 && within_one_step(guesses, i - 1)) {
            march.advance(step);
        } else {
            march.start_at(u, step);
        }
        auto [root, slope] = march.root_and_slope();
        found(std::move(root), std::move(slope));
    }
}

} // namespace scalelaw::numerics
