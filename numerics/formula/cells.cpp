#include "numerics/formula/cells.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/formula/functions.hpp"
#include "numerics/numbers/generic.hpp"

#include <fmt/format.h>

namespace scalelaw::numerics {
namespace {

/// A step is analytic wherever this quantity is not zero. With a `breach`, it is undefined where that is
/// negative.
struct StepGuard {
    Interval quantity;
    const char* breach = nullptr;
};

std::optional<StepGuard> guard_of_call(const FormulaFunction& function, const Interval& x) {
    const auto through = [](std::string_view name, const Interval& angle) {
        Interval value;
        formula_function_named(name)->in_interval(value.backend().data(), angle.backend().data());
        return StepGuard{value};
    };
    switch (function.singular) {
    case Singular::at_zero:
        return StepGuard{x};
    case Singular::at_whole_numbers:
        return through("sin", pi_interval() * x);
    case Singular::at_whole_numbers_to_zero:
        return certainly_positive(x) ? std::nullopt : std::optional(through("sin", pi_interval() * x));
    case Singular::at_zeros_of_cosine:
        return through("cos", x);
    case Singular::from_zero_down:
        return StepGuard{x, "a negative number"};
    case Singular::from_minus_one_down:
        return StepGuard{x + 1, "a number below -1"};
    case Singular::from_one_down:
        return StepGuard{x - 1, "a number below 1"};
    case Singular::from_one_outward:
        return StepGuard{1 - abs(x), "a number outside [-1, 1]"};
    default:
        return std::nullopt;
    }
}

std::optional<StepGuard> guard_of_step(const Formula::Step& step, const std::vector<Interval>& values) {
    using Operation = Formula::Operation;
    switch (step.operation) {
    case Operation::divide:
        return StepGuard{values[step.second]};
    case Operation::min:
    case Operation::max:
        return StepGuard{values[step.first] - values[step.second]};
    case Operation::power:
        if (!is_whole(values[step.second])) {
            return StepGuard{values[step.first], "a negative base, with an exponent that is not whole"};
        }
        return certainly_negative(values[step.second]) ? std::optional(StepGuard{values[step.first]})
                                                       : std::nullopt;
    case Operation::bessel:
        if (step.kind == Bessel::k) {
            return StepGuard{values[step.second], "a negative number"};
        }
        return is_whole(values[step.first])
                   ? std::nullopt
                   : std::optional(StepGuard{values[step.second],
                                             "a negative number, with an order that is not whole"});
    case Operation::call:
        return guard_of_call(*step.function, values[step.first]);
    default:
        return std::nullopt;
    }
}

} // namespace

template <class T>
Evaluator<T> FormulaOnRange::evaluator() const {
    std::vector<T> values;
    values.reserve(parameters.size());
    for (const Rational& parameter : parameters) {
        values.push_back(number_as<T>(parameter));
    }
    return {*formula, values};
}

template Evaluator<Real> FormulaOnRange::evaluator() const;
template Evaluator<Interval> FormulaOnRange::evaluator() const;

CellEvaluator::CellEvaluator(const FormulaOnRange& range)
    : formula_(range.formula), enclose_(range.evaluator<Interval>()) {}

std::optional<std::size_t> CellEvaluator::enclose_steps(const Interval& cell) {
    constexpr std::size_t budget = 1'000'000;
    if ((work_ += formula_->steps.size()) > budget) {
        throw InputError(fmt::format("the formula has too much fine detail to be checked, as near u = {:.4g}",
                                     to_double(cell)));
    }
    enclose_(cell);
    for (std::size_t index = 0; index < formula_->steps.size(); ++index) {
        const Formula::Step& step = formula_->steps[index];
        const auto guard = guard_of_step(step, enclosures());
        if (!guard) {
            continue;
        }
        if (guard->breach != nullptr && certainly_negative(guard->quantity)) {
            throw InputError(fmt::format("the formula is undefined at u = {:.4g}: {} gets {}",
                                         to_double(cell), describe_step(step), guard->breach));
        }
        // A quantity that is zero throughout, as max(0, ...) can be, makes no corner.
        if (step.varies && contains(guard->quantity, 0) && !is_whole(guard->quantity)) {
            return index;
        }
    }
    return std::nullopt;
}

std::string describe_step(const Formula::Step& step) {
    using Operation = Formula::Operation;
    const std::string_view name = step.operation == Operation::call     ? step.function->name
                                  : step.operation == Operation::divide ? "division"
                                  : step.operation == Operation::power  ? "power"
                                  : step.operation == Operation::min    ? "min"
                                  : step.operation == Operation::max    ? "max"
                                  : step.operation == Operation::bessel ? "Bessel function"
                                                                        : "operation";
    return fmt::format("the {} at column {}", name, step.column);
}

std::pair<Interval, Interval> halves_of(const Interval& cell) {
    std::pair<Interval, Interval> halves;
    mpfi_bisect(halves.first.backend().data(), halves.second.backend().data(), cell.backend().data());
    return halves;
}

} // namespace scalelaw::numerics
