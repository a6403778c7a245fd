#pragma once

#include "numerics/numbers/evidence.hpp"
#include "proofs_check/framework/checks.hpp"

// The two halves of the sharp law in rationals, for a variable u with the feature at 0 and the gap up to s.

namespace scalelaw::proofs_check {

/// A polynomial of degree m in u detects the mass.
numerics::Truth is_detected(const Rational& s, int m, const Rational& mass);

/// The induction that shows m²·(1 - T_m²) = (1 - y²)·T_m'² for every m, from T_0 = 1 and U_-1 = 0.
void prove_equioscillation(const Checks& check);

/// Two measures hide it from degree m.
numerics::Truth is_hidden(const Rational& s, int m, const Rational& mass);

} // namespace scalelaw::proofs_check
