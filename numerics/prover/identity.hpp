#pragma once

#include "numerics/prover/terms.hpp"

namespace scalelaw::numerics {

/// Whether the term is 0 as a fraction of polynomials, and so wherever it is defined. Each root, call or
/// inexact constant counts as an unknown of its own. False too if the polynomials grow past 2000 monomials.
bool is_identically_zero(const Terms& terms, Terms::Id term);

} // namespace scalelaw::numerics
