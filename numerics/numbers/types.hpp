#pragma once

#include <boost/multiprecision/mpfi.hpp>

namespace scalelaw {

/// Expression templates are off throughout: with them `auto` would hold references to temporaries.
template <class Backend>
using Multiprecision = boost::multiprecision::number<Backend, boost::multiprecision::et_off>;

using Integer = Multiprecision<boost::multiprecision::gmp_int>;
using Rational = Multiprecision<boost::multiprecision::gmp_rational>;

/// A floating-point number at the thread's working precision (see WorkingPrecision).
using Real = Multiprecision<boost::multiprecision::mpfr_float_backend<0>>;

/// An enclosure at the thread's working precision. Compare one through evidence.hpp, and take its powers and
/// floors through interval.hpp: Boost's own are wrong or abort on overlap.
using Interval = Multiprecision<boost::multiprecision::mpfi_float_backend<0>>;

} // namespace scalelaw

namespace boost::multiprecision {

// Boost's comparisons of overlapping enclosures abort the process, so none of them compiles.
#define SCALELAW_FORBID(comparison)                                                                          \
    template <unsigned digits, expression_template_option option, class Other>                               \
    bool comparison(const number<mpfi_float_backend<digits>, option>&, const Other&) = delete;               \
    template <unsigned digits, expression_template_option option, class Other>                               \
    bool comparison(const Other&, const number<mpfi_float_backend<digits>, option>&) = delete;
SCALELAW_FORBID(operator<)
SCALELAW_FORBID(operator<=)
SCALELAW_FORBID(operator>)
SCALELAW_FORBID(operator>=)
SCALELAW_FORBID(operator==)
SCALELAW_FORBID(operator!=)
#undef SCALELAW_FORBID

} // namespace boost::multiprecision
