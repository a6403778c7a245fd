#include "numerics/formula/formula.hpp"
#include "numerics/formula/functions.hpp"

namespace scalelaw::numerics {
namespace {

Parity parity_of_whole(const Formula::Step& step) {
    if (step.operation != Formula::Operation::number || denominator(step.number) != 1) {
        return Parity::neither;
    }
    return numerator(step.number) % 2 == 0 ? Parity::even : Parity::odd;
}

Parity parity_of_composition(Parity outer, Parity inner) {
    return inner == Parity::odd ? outer : inner;
}

Parity parity_of_step(const Formula& formula, const Formula::Step& step, const std::vector<Parity>& earlier) {
    using enum Formula::Operation;
    if (!step.varies || step.operation == variable) {
        return step.varies ? Parity::odd : Parity::even;
    }
    const Parity first = earlier[step.first];
    const Parity second = earlier[step.second];
    if (step.operation == call) {
        return parity_of_composition(step.function->parity, first);
    }
    if (first == Parity::neither || second == Parity::neither) {
        return Parity::neither;
    }
    switch (step.operation) {
    case add:
    case subtract:
        return first == second ? first : Parity::neither;
    case multiply:
    case divide:
        return first == second ? Parity::even : Parity::odd;
    case power:
        return second == Parity::even
                   ? parity_of_composition(parity_of_whole(formula.steps[step.second]), first)
                   : Parity::neither;
    case Formula::Operation::bessel:
        return parity_of_composition(
            step.kind == Bessel::k ? Parity::neither : parity_of_whole(formula.steps[step.first]), second);
    default:
        return first == Parity::even && second == Parity::even ? Parity::even : Parity::neither;
    }
}

} // namespace

bool is_even(const Formula& formula) {
    std::vector<Parity> parities;
    parities.reserve(formula.steps.size());
    for (const Formula::Step& step : formula.steps) {
        parities.push_back(parity_of_step(formula, step, parities));
    }
    return parities.back() == Parity::even;
}

} // namespace scalelaw::numerics
