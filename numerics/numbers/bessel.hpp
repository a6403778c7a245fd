#pragma once

#include "numerics/numbers/types.hpp"

namespace scalelaw::numerics {

class Ball;

enum class Bessel { i, j, k };

/// The Bessel functions I, J and K, for an order from 0 to 10^4. x may be negative only for I and J of whole
/// order, and |x| <= 10^4 for I. Not a number otherwise.
double bessel(Bessel kind, double order, double x);
Real bessel(Bessel kind, const Real& order, const Real& x);
Interval bessel(Bessel kind, const Interval& order, const Interval& x);

/// On Arb's principal branch.
void bessel_of_ball(Bessel kind, Ball& result, const Ball& order, const Ball& z, long bits);

} // namespace scalelaw::numerics
