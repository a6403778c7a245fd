#include "numerics/prover/terms.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/formula/statement.hpp"

namespace scalelaw::numerics {

Terms::Id Terms::add(Term term) {
    // Two enclosures that look alike need not be one number.
    if (const Rational* value = term.value.exact()) {
        const auto [place, is_new] = known_.try_emplace(
            {term.kind, term.first, term.second, *value, term.function, term.bessel}, terms_.size());
        if (!is_new) {
            return place->second;
        }
    }
    terms_.push_back(std::move(term));
    return terms_.size() - 1;
}

Terms::Id Terms::constant(const Number& value) {
    return add({.kind = Kind::constant, .value = value});
}

Terms::Id Terms::variable(std::size_t index) {
    return add({Kind::variable, index});
}

Terms::Id Terms::difference(Id first, Id second) {
    return add_text("a - b", {{"a", first}, {"b", second}}, "");
}

Terms::Id Terms::power(Id base, const Rational& exponent, const Origin& origin) {
    if (const Rational* value = exact(base);
        value != nullptr && (*value > 0 || (denominator(exponent) == 1 && (*value != 0 || exponent >= 0)))) {
        if (const Number result = Number(*value).power(exponent); result.exact() != nullptr) {
            return constant(result);
        }
    }
    if (Number(exponent).exact() == nullptr) {
        throw InputError(origin + " has too long an exponent");
    }
    return add({.kind = Kind::power, .first = base, .second = base, .value = exponent, .origin = origin});
}

Terms::Id Terms::call(const FormulaFunction& function, Id argument, const Origin& origin) {
    static const std::map<std::string_view, std::string_view> definitions = {
        {"-", "(0 - 1)*x"},         {"sqrt", "x^(1/2)"},         {"ln", "log(x)"},
        {"log1p", "log(1 + x)"},    {"log10", "log(x)/log(10)"}, {"expm1", "exp(x) - 1"},
        {"tan", "sin(x)/cos(x)"},   {"sech", "1/cosh(x)"},       {"erfc", "1 - erf(x)"},
        {"step", "(1 + sign(x))/2"}};
    if (const auto definition = definitions.find(function.name); definition != definitions.end()) {
        return add_text(definition->second, {{"x", argument}}, origin);
    }
    if (const Rational* value = exact(argument); value != nullptr) {
        if (function.name == "floor") {
            return constant(Number(*value).apply(function));
        }
        if (function.name == "abs" || function.name == "sign") {
            return constant(function.name == "abs" ? Rational(abs(*value)) : Rational(value->sign()));
        }
    }
    return add(
        {.kind = Kind::call, .first = argument, .second = argument, .function = &function, .origin = origin});
}

Terms::Id Terms::add_step(const Formula::Step& step, const std::vector<Id>& earlier, const Origin& origin) {
    using Operation = Formula::Operation;
    if (step.operation == Operation::number || step.operation == Operation::pi) {
        return step.operation == Operation::pi ? add({Kind::pi}) : constant(step.number);
    }
    const Id a = earlier[step.first];
    const Id b = earlier[step.second];
    const auto combine = [&](Kind kind, Id first, Id second) {
        if (exact(first) != nullptr && exact(second) != nullptr) {
            return constant(kind == Kind::add ? *exact(first) + *exact(second)
                                              : *exact(first) * *exact(second));
        }
        return first == second && kind == Kind::multiply
                   ? power(first, 2, origin)
                   : add({kind, std::min(first, second), std::max(first, second)});
    };
    switch (step.operation) {
    case Operation::add:
        return combine(Kind::add, a, b);
    case Operation::subtract:
        return a == b ? constant(0) : combine(Kind::add, a, combine(Kind::multiply, constant(-1), b));
    case Operation::multiply:
        return combine(Kind::multiply, a, b);
    case Operation::divide:
        return combine(Kind::multiply, a, power(b, -1, origin));
    case Operation::power:
        return exact(b) != nullptr ? power(a, Rational(*exact(b)), origin)
                                   : add_text("exp(b*log(a))", {{"a", a}, {"b", b}}, origin);
    case Operation::min:
    case Operation::max:
        return add_text(step.operation == Operation::min ? "(a + b - abs(a - b))/2"
                                                         : "(a + b + abs(a - b))/2",
                        {{"a", a}, {"b", b}}, origin);
    case Operation::bessel:
        return add({.kind = Kind::bessel, .first = a, .second = b, .bessel = step.kind, .origin = origin});
    default:
        return call(*step.function, a, origin);
    }
}

Terms::Id Terms::add_text(std::string_view text, const std::map<std::string, Id>& names,
                          const Origin& origin) {
    std::vector<std::string> variables;
    std::vector<Id> values;
    for (const auto& [name, id] : names) {
        variables.push_back(name);
        values.push_back(id);
    }
    const Statement parsed = parse_statement(text, variables);
    std::vector<Id> ids;
    ids.reserve(parsed.formula.steps.size());
    for (const Formula::Step& step : parsed.formula.steps) {
        ids.push_back(step.operation == Formula::Operation::parameter ? values[step.first]
                                                                      : add_step(step, ids, origin));
    }
    return ids.back();
}

} // namespace scalelaw::numerics
