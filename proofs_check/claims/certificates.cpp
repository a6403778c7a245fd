#include "proofs_check/claims/certificates.hpp"

#include "theory/contrast/exact_pair.hpp"
#include "theory/contrast/extremal.hpp"

namespace scalelaw::proofs_check {

numerics::Truth is_detected(const Rational& s, int m, const Rational& mass) {
    const numerics::Polynomial test = theory::extremal_polynomial(s, m);
    return theory::equioscillates(test, s) && numerics::less(2 / (1 + test(Rational(0))), mass);
}

numerics::Truth is_hidden(const Rational& s, int m, const Rational& mass) {
    return theory::hides_mass(theory::exact_pair(s, m), s, m, mass);
}

void prove_equioscillation(const Checks& check) {
    // T and U are T_m(y) and U_(m-1)(y). The next pair is yT + (y² - 1)U and T + yU.
    const std::vector<queries::Variable> any{
        {"y", "(-inf, inf)"}, {"T", "(-inf, inf)"}, {"U", "(-inf, inf)"}, {"m", "[0, inf)"}};
    check.proves("the step keeps T² − (y² − 1)U² = 1", any,
                 "(y*T + (y^2-1)*U)^2 - (y^2-1)*(T + y*U)^2 == T^2 - (y^2-1)*U^2");
    check.proves("it keeps T′ = mU", any, "T + y*m*U + 2*y*U + (m*T - y*U) == (m+1)*(T + y*U)");
    check.proves("it keeps (y² − 1)U′ = mT − yU", any,
                 "(y^2-1)*(m*U + U) + y*(m*T - y*U) == (m+1)*(y*T + (y^2-1)*U) - y*(T + y*U)");
}

} // namespace scalelaw::proofs_check
