#include "theory/contrast/law.hpp"

#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"
#include "theory/contrast/extremal.hpp"

#include <fmt/format.h>

#include <bit>

namespace scalelaw::theory {
namespace {

using numerics::enclose;

void require_between_0_and_1(const char* name, const Rational& value) {
    if (std::min(value, 1 - value) <= 0) {
        throw numerics::InputError(fmt::format("the {} must lie strictly between 0 and 1, not {}", name,
                                               numerics::exact_text(value)));
    }
}

long half_degree(long degree) {
    if (degree < 0) {
        throw numerics::InputError(fmt::format("the degree must be 0 or more, not {}", degree));
    }
    return degree / 2;
}

/// artanh √s, from s/(1-s) formed exactly so that nothing cancels near 0 or 1.
Interval artanh_of_root(const Rational& square) {
    return asinh(sqrt(enclose(square / (1 - square))));
}

long bit_length(const Rational& value) {
    return static_cast<long>(msb(numerator(value)) + msb(denominator(value))) + 2;
}

/// Whether sech²(m·artanh √s) is exactly the mass.
bool on_threshold(const Rational& squared_scale, const Rational& mass, const Integer& m) {
    // cosh(2m·artanh √s) is an integer above 2^m, or a fraction whose height is at least 2^(m-1).
    // So a threshold of large m is longer than the mass, and need not be formed.
    return m <= 2 * bit_length(mass) + 4 &&
           exact_hidden_mass(squared_scale, 2 * m.convert_to<long>()) == mass;
}

} // namespace

Integer least_detecting_power(const Rational& s, const Rational& mass) {
    require_scale(s);
    require_mass(mass);
    // The degree has about as many digits as 1/scale.
    const int digits = 10 + static_cast<int>(bit_length(s) / 6);
    return numerics::with_enough_precision(digits, [&] {
        const Interval ratio = artanh_of_root(1 - mass) / artanh_of_root(s);
        const Integer nearest = numerics::decide_floor(enclose(numerics::middle(ratio) + 0.5));
        const bool tie = numerics::contains(ratio, nearest) && on_threshold(s, mass, nearest);
        return Integer((tie ? nearest : numerics::decide_floor(ratio)) + 1);
    });
}

void require_scale(const Rational& scale) {
    require_between_0_and_1("scale", scale);
}

void require_mass(const Rational& mass) {
    require_between_0_and_1("mass", mass);
}

Interval contrast(const Rational& scale, long degree) {
    require_scale(scale);
    return extremal_value(scale * scale, half_degree(degree), 0);
}

Interval hidden_mass(const Rational& scale, long degree) {
    return 2 / (1 + contrast(scale, degree));
}

Rational exact_contrast(const Rational& squared_scale, long degree) {
    require_scale(squared_scale);
    const long m = half_degree(degree);
    const Rational x = (1 + squared_scale) / (1 - squared_scale);
    // Doubles the index of the pair T_k, T_(k+1) along the bits of m.
    Rational low = 1;
    Rational high = x;
    for (int bit = std::bit_width(static_cast<unsigned long>(m)) - 1; bit >= 0; --bit) {
        const bool set = ((m >> bit) & 1) != 0;
        const Rational odd = 2 * low * high - x;
        const Rational even = 2 * numerics::power(set ? high : low, 2) - 1;
        low = set ? odd : even;
        high = set ? even : odd;
    }
    return low;
}

Rational exact_hidden_mass(const Rational& squared_scale, long degree) {
    return 2 / (1 + exact_contrast(squared_scale, degree));
}

Integer worst_case_degree(const Rational& scale, const Rational& mass) {
    require_scale(scale);
    return 2 * least_detecting_power(scale * scale, mass);
}

Interval paper_bound(const Rational& scale, const Rational& mass) {
    require_scale(scale);
    require_mass(mass);
    return log1p(enclose((1 - mass) / mass)) / enclose(2 * scale);
}

Integer gaussian_bound(const Rational& scale, const Rational& mass) {
    require_scale(scale);
    require_mass(mass);
    return numerics::with_enough_precision(10 + static_cast<int>(bit_length(scale) / 3), [&] {
        return numerics::decide_ceiling(2 * log(enclose(4 / mass)) / asinh(enclose(scale)));
    });
}

} // namespace scalelaw::theory
