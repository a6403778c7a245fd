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

/// An enclosure at the thread's working precision. Never compare one with <, == or the like, which abort
/// on overlap, and never call Boost's pow, floor or sign on one: use numerics/numbers/interval.hpp.
using Interval = Multiprecision<boost::multiprecision::mpfi_float_backend<0>>;

} // namespace scalelaw
