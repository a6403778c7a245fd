#include "numerics/numbers/precision.hpp"

#include "numerics/numbers/types.hpp"

namespace scalelaw::numerics {
namespace {

void set_thread_digits(int digits) {
    Real::thread_default_precision(digits);
    Interval::thread_default_precision(digits);
    // MPFR's default exponents, also per thread, end near 10^(3·10^8): too soon for high-degree contrasts.
    mpfr_set_emax(mpfr_get_emax_max());
    mpfr_set_emin(mpfr_get_emin_min());
}

} // namespace

WorkingPrecision::WorkingPrecision(int digits) : previous_(working_digits()) {
    set_thread_digits(digits);
}

WorkingPrecision::~WorkingPrecision() {
    set_thread_digits(previous_);
}

int working_digits() {
    return static_cast<int>(Interval::thread_default_precision());
}

} // namespace scalelaw::numerics
