#include "queries/assertions/assertion.hpp"

#include "numerics/core/call.hpp"
#include "numerics/core/errors.hpp"
#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/precision.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <ranges>

namespace scalelaw::queries {

using numerics::InputError;
using numerics::Terms;
using Kind = numerics::Verdict::Kind;

/// The assertion with some of its variables given values.
struct Assertion::Instance {
    Terms terms;
    std::vector<Terms::Id> sides;
    std::vector<numerics::Goal> goals;
    std::vector<numerics::RealRange> ranges;
    std::vector<numerics::Graded<int>> quantities; ///< One for the grade of each.

    numerics::Evidence grade() const {
        numerics::Evidence weakest{};
        for (const auto& quantity : quantities) {
            weakest = std::max(weakest, quantity.evidence());
        }
        return weakest;
    }
};

namespace {

std::vector<std::string> names_of(const std::vector<Variable>& variables) {
    return {std::from_range, std::views::transform(variables, &Variable::name)};
}

/// The name or the operator that starts there.
std::string symbol_at(const std::string& text, std::size_t column) {
    const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789", column - 1);
    return end == column - 1 ? fmt::format("'{}'", text[end]) : text.substr(column - 1, end - column + 1);
}

std::string number_text(const numerics::Number& number) {
    return number.exact() != nullptr && number.exact()->str().size() < 30
               ? numerics::exact_text(*number.exact())
               : numerics::known_digits(number.enclosure(), 12);
}

/// A truth with that answer, and the grade of exact or of rounded arithmetic at best.
numerics::Truth truth_of(const numerics::Verdict& verdict, numerics::Evidence at_best) {
    const numerics::Graded zero(0, at_best);
    if (verdict.kind == Kind::undecided) {
        return equal(numerics::span_of(Interval(-1), Interval(1)), zero);
    }
    const int gap = verdict.kind == Kind::proved ? 0 : 1;
    return verdict.by_identity ? equal(gap, zero) : equal(Interval(gap), zero);
}

} // namespace

Assertion::Assertion(std::string text, std::vector<Variable> variables, Arguments context)
    : text_(std::move(text)), variables_(std::move(variables)), context_(std::move(context)) {
    const std::vector<numerics::Signature> signatures(named_quantities().begin(), named_quantities().end());
    statement_ = numerics::parse_statement(text_, names_of(variables_), signatures);
    double cases = 1;
    std::size_t reals = 0;
    for (const Variable& variable : variables_) {
        cases *= static_cast<double>(variable.last - variable.first + 1);
        reals += variable.real ? 1 : 0;
    }
    if (cases > max_integer_cases || reals > numerics::max_real_variables) {
        throw InputError(
            fmt::format("the limits are {} real variables, and {} combinations of the integer ones",
                        numerics::max_real_variables, max_integer_cases));
    }
}

std::string Assertion::quantifiers() const {
    std::vector<std::string> parts(std::from_range,
                                   std::views::transform(variables_, [](const Variable& variable) {
                                       return variable.name + " in " + variable.range;
                                   }));
    return parts.empty() ? "" : fmt::format("for all {}", fmt::join(parts, ", "));
}

Terms::Id Assertion::add_call(const numerics::Statement::Call& call, const std::vector<Terms::Id>& steps,
                              int digits, Instance& instance) const {
    const Quantity& quantity = named_quantities()[call.signature];
    Arguments given = context_.with("--digits", std::to_string(digits));
    std::map<std::string, Terms::Id> numbers;
    std::string inexact;
    for (const auto& [name, argument] : call.arguments) {
        if (const auto* word = std::get_if<std::string>(&argument)) {
            given = given.with(flag_of(name), *word);
            continue;
        }
        const Rational* value = instance.terms.exact(numbers[name] = steps[std::get<std::size_t>(argument)]);
        given = given.with(flag_of(name), value != nullptr ? numerics::exact_text(*value) : varying_argument);
        inexact = value != nullptr ? inexact : name;
    }
    if (inexact.empty()) {
        try {
            return std::visit(
                [&](const auto& found) {
                    instance.quantities.emplace_back(0, found.evidence());
                    return instance.terms.constant(found.value());
                },
                quantity.evaluate(given));
        } catch (const NoValue&) {
            throw;
        } catch (const InputError& error) {
            throw InputError(
                fmt::format("{} at column {} is undefined: {}", quantity.name, call.column, error.what()));
        }
    }
    const std::string formula = quantity.formula != nullptr ? quantity.formula(given) : "";
    if (formula.empty()) {
        throw InputError(fmt::format("{} has no enclosure over a range of `{}` with these arguments; give "
                                     "that an exact value, or a range of integers m..n",
                                     quantity.name, inexact));
    }
    return instance.terms.add_text(formula, numbers,
                                   fmt::format("{} at column {}", quantity.name, call.column));
}

Assertion::Instance Assertion::instance(const Values& values, int digits) const {
    Instance made;
    std::vector<Terms::Id> parameters;
    for (std::size_t i = 0; i < variables_.size(); ++i) {
        parameters.push_back(values[i] ? made.terms.constant(*values[i])
                                       : made.terms.variable(made.ranges.size()));
        if (!values[i]) {
            made.ranges.push_back(variables_[i].real.value());
        }
    }
    std::vector<Terms::Id> steps;
    for (const numerics::Formula::Step& step : statement_.formula.steps) {
        if (step.operation != numerics::Formula::Operation::parameter) {
            steps.push_back(made.terms.add_step(
                step, steps, fmt::format("the {} at column {}", symbol_at(text_, step.column), step.column)));
        } else {
            steps.push_back(
                step.first < parameters.size()
                    ? parameters[step.first]
                    : add_call(statement_.calls[step.first - parameters.size()], steps, digits, made));
        }
    }
    for (const std::size_t side : statement_.sides) {
        made.sides.push_back(steps[side]);
    }
    for (std::size_t k = 0; k < statement_.relations.size(); ++k) {
        made.goals.push_back(
            {made.terms.difference(made.sides[k], made.sides[k + 1]), statement_.relations[k]});
    }
    return made;
}

std::string Assertion::place_text(const Values& values, const numerics::Box& box) const {
    numerics::Box whole;
    auto cell = box.begin();
    for (const auto& value : values) {
        whole.push_back(value ? numerics::Cell{value, value} : *cell++);
    }
    return box_text(names_of(variables_), whole);
}

Assertion::Outcome Assertion::decide_case(Values values, std::size_t& budget) const {
    constexpr int usual_digits_of_quantities = 40;
    constexpr int more_digits = 400;
    const numerics::WorkingPrecision precision(usual_digits_of_quantities);
    Instance made = instance(values, usual_digits_of_quantities);
    numerics::Verdict verdict = numerics::decide(made.terms, made.goals, made.ranges, budget);
    if (verdict.kind == Kind::undecided && made.ranges.empty() && !made.quantities.empty()) {
        made = instance(values, more_digits);
        verdict = numerics::decide(made.terms, made.goals, {}, budget);
    }
    const std::string place =
        variables_.empty() || verdict.kind == Kind::proved ? "" : " at " + place_text(values, verdict.place);
    if (verdict.kind == Kind::undefined && made.ranges.empty()) {
        throw InputError(fmt::format("{} is undefined{}", verdict.origin, place));
    }
    if ((verdict.kind == Kind::refuted || verdict.kind == Kind::undefined) && !made.ranges.empty()) {
        // The point is judged afresh, by itself, with each quantity from its own routine and not from its
        // formula.
        auto cell = verdict.place.begin();
        for (auto& value : values) {
            value = value ? value : (cell++)->low;
        }
        std::size_t fresh = numerics::proof_budget;
        Outcome again = decide_case(values, fresh);
        if (again.kind != Kind::proved) {
            return again;
        }
        // A power whose exponent varies is taken through the logarithm, which is undefined at more points
        // than it is.
        return {Kind::undecided, truth_of({Kind::undecided}, made.grade()), {}, "undecided" + place};
    }
    Outcome outcome{verdict.kind,
                    truth_of(verdict, made.grade()),
                    {},
                    verdict.kind == Kind::proved
                        ? "proved"
                        : (verdict.kind == Kind::refuted ? "false" : "undecided") + place};
    if (made.ranges.empty() && (variables_.empty() || verdict.kind != Kind::proved)) {
        const numerics::BoxBounds bounds = bounds_on(made.terms, {});
        std::vector<std::string> sides;
        for (std::size_t k = 0; k < made.sides.size() && bounds.defined; ++k) {
            sides.push_back(number_text(bounds.terms[made.sides[k]].range));
        }
        outcome.detail =
            fmt::format("{}{}{}", fmt::join(sides, " against "), verdict.kind == Kind::proved ? "" : ": ",
                        verdict.kind == Kind::proved ? "" : outcome.detail);
    }
    for (std::size_t i = 0; i < values.size() && verdict.kind == Kind::refuted; ++i) {
        outcome.counterexample.emplace_back(variables_[i].name, values[i].value());
    }
    return outcome;
}

Assertion::Outcome Assertion::decide(std::size_t budget) const {
    std::vector<long> counters(variables_.size());
    Outcome all;
    for (std::size_t carry = 0;;) {
        numerics::stop_if_cancelled();
        Values values(variables_.size());
        for (std::size_t i = 0; i < values.size(); ++i) {
            values[i] = variables_[i].real ? std::nullopt
                                           : std::optional<Rational>(variables_[i].first + counters[i]);
        }
        constexpr std::size_t allowance_for_a_case = 1000;
        budget += allowance_for_a_case;
        Outcome one = decide_case(values, budget);
        if (one.kind == Kind::refuted) {
            return one;
        }
        one.truth = all.truth && one.truth;
        if (all.kind == Kind::proved) {
            all = std::move(one);
        }
        for (carry = 0;
             carry < counters.size() && ++counters[carry] > variables_[carry].last - variables_[carry].first;
             ++carry) {
            counters[carry] = 0;
        }
        if (carry == counters.size()) {
            return all;
        }
    }
}

numerics::Graded<Interval> Assertion::value(int digits) const {
    const Instance made = instance({}, std::min(digits + 10, 1000));
    for (int guard = 20;; guard *= 4) {
        const numerics::WorkingPrecision precision(digits + guard);
        const numerics::BoxBounds bounds = bounds_on(made.terms, {});
        if (bounds.undefined || (!bounds.defined && guard > 2000)) {
            throw InputError(fmt::format("{} is {}", made.terms.all()[bounds.terms.size()].origin,
                                         bounds.undefined ? "undefined" : "not shown to be defined"));
        }
        if (bounds.defined &&
            (guard > 2000 ||
             numerics::is_tight(bounds.terms[made.sides.front()].range.enclosure(), digits + 5))) {
            return {bounds.terms[made.sides.front()].range.enclosure(), made.grade()};
        }
    }
}

} // namespace scalelaw::queries
