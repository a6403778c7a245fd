#include "numerics/formula/evaluator.hpp"
#include "numerics/numbers/generic.hpp"
#include "numerics/numbers/precision.hpp"

#include "numerics/formula/statement.hpp"
#include "numerics/prover/box_bounds.hpp"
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
    const bool finite = std::ranges::all_of(steps, [](const Real& step) { return isfinite(step); });
    if (is_even(formula) && finite && left != right) {
        std::abort();
    }
}

/// A statement is parsed with a quantity, and its terms are bounded about an open end.
void exercise_statement(std::string_view text) {
    const WorkingPrecision precision(25);
    const Statement statement =
        parse_statement(text, {"p", "u"}, {{"degree", {"scale"}, {"domain"}, {"domain"}}});
    if (statement.sides.size() != statement.relations.size() + 1) {
        std::abort();
    }
    Terms terms;
    std::vector<Terms::Id> ids;
    ids.reserve(statement.formula.steps.size());
    for (const Formula::Step& step : statement.formula.steps) {
        ids.push_back(step.operation == Formula::Operation::parameter ? terms.variable(0)
                                                                      : terms.add_step(step, ids, ""));
    }
    bounds_on(terms, {{Rational(0), Rational(1, 10)}}, {{Anchor::Kind::point, 0}});
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        const std::string_view text(reinterpret_cast<const char*>(data), size);
        exercise_statement(text);
        exercise(parse_formula(text, {"p"}));
    } catch (const InputError&) {
        return 0; // A refusal is a right answer.
    }
    return 0;
}
