#include "numerics/formula/evaluator.hpp"
#include "numerics/numbers/generic.hpp"
#include "numerics/numbers/precision.hpp"

#include <cstdint>
#include <cstdlib>

namespace {

using namespace scalelaw;
using namespace scalelaw::numerics;

/// Besides the sanitizers' findings: a formula called even has equal values at ±u.
void exercise(const Formula& formula) {
    const WorkingPrecision precision(25);
    Evaluator<double>(formula, {2.5})(0.375);
    Evaluator<Interval>(formula, {Interval(2.5)})(span_of(Interval(-0.25), Interval(0.375)));
    Evaluator<Real> evaluate(formula, {Real(2.5)});
    const Real right = evaluate(Real(0.375));
    const Real left = evaluate(Real(-0.375));
    // A signed zero in a divisor can give infinities of either sign, so only finite steps are compared.
    const auto& steps = evaluate.values();
    const bool finite =
        std::all_of(steps.begin(), steps.end(), [](const Real& step) { return isfinite(step); });
    if (is_even(formula) && finite && left != right) {
        std::abort();
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        exercise(parse_formula({reinterpret_cast<const char*>(data), size}, {"p"}));
    } catch (const InputError&) {
        return 0; // A refusal is a right answer.
    }
    return 0;
}
