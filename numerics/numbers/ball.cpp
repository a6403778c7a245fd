#include "numerics/numbers/ball.hpp"

#include "numerics/numbers/generic.hpp"
#include "numerics/numbers/precision.hpp"

namespace scalelaw::numerics {

Ball::Ball(const Interval& real) : Ball() {
    arb_set_interval_mpfr(acb_realref(value_), real.backend().left_data(), real.backend().right_data(),
                          mpfi_get_prec(real.backend().data()));
}

Interval Ball::interval() const {
    Interval x;
    if (acb_is_finite(value_) == 0) {
        mpfi_set_d(x.backend().data(), NAN);
        return x;
    }
    arb_get_interval_mpfr(x.backend().left_data(), x.backend().right_data(), real());
    sign_zero_ends(x.backend().data());
    return x;
}

long working_bits() {
    return working_digits() * 3322L / 1000 + 4;
}

} // namespace scalelaw::numerics
