#include "theory/families/formula_family.hpp"

#include "numerics/formula/evaluator.hpp"
#include "numerics/numbers/precision.hpp"

#include <fmt/format.h>
#include <ranges>

namespace scalelaw::theory {
namespace {

using numerics::Formula;
using numerics::InputError;

void require_usable_parameter(const Formula& formula, const Parameter& parameter, std::size_t index) {
    if (std::ranges::none_of(formula.steps, [&](const Formula::Step& step) {
            return step.operation == Formula::Operation::parameter && step.first == index;
        })) {
        throw InputError(fmt::format("the formula does not use the parameter {}", parameter.name));
    }
}

void require_range(const Parameter& parameter) {
    constexpr double largest = 1e100;
    if (parameter.low > parameter.high) {
        throw InputError(fmt::format("the range of {} ends before it starts", parameter.name));
    }
    if (parameter.low < -largest || parameter.high > largest) {
        throw InputError(fmt::format("{} must lie within ±{}", parameter.name, largest));
    }
}

Family without_profile(const FormulaDefinition& definition) {
    require_printable_name(definition.name);
    std::ranges::for_each(definition.parameters, require_range);
    Family family;
    family.name = definition.name;
    family.description = definition.formula;
    family.support = definition.whole_line ? Support::whole_line : Support::compact;
    family.parameters = [parameters = definition.parameters](const Goal&) { return parameters; };
    return family;
}

} // namespace

void require_printable_name(const std::string& name) {
    constexpr std::size_t longest = 80;
    if (name.empty() || name.size() > longest ||
        std::ranges::any_of(name, [](char c) { return (c & 0xE0) == 0 || c == 0x7F; })) {
        throw InputError(fmt::format("a family's name must be one line of 1 to {} bytes", longest));
    }
}

Family formula_family(const FormulaDefinition& definition) {
    Family family = without_profile(definition);
    std::vector<std::string> names;
    names.reserve(definition.parameters.size());
    for (const Parameter& parameter : definition.parameters) {
        names.push_back(parameter.name);
    }
    const auto formula = std::make_shared<const Formula>(numerics::parse_formula(definition.formula, names));
    for (std::size_t index = 0; index < names.size(); ++index) {
        require_usable_parameter(*formula, definition.parameters[index], index);
    }
    family.even = numerics::is_even(*formula);
    family.in<double>().profile = [formula](const Setting<double>& setting) {
        return numerics::formula_as_function(formula, setting.values);
    };
    family.in<Real>().profile = [formula](const Setting<Real>& setting) {
        return numerics::formula_as_function(formula, setting.values);
    };
    family.formula = formula;
    return family;
}

Family function_family(const FormulaDefinition& definition,
                       const std::function<double(double, std::span<const double>)>& function) {
    Family family = without_profile(definition);
    family.known_in_double = true;
    family.is_black_box = true;
    const auto profile = [function]<class T>(const Setting<T>& setting) -> Profile<T> {
        std::vector<double> values(std::from_range, std::views::transform(setting.values, [](const T& value) {
                                       return numerics::to_double(value);
                                   }));
        return [function, values](const T& u) { return T(function(numerics::to_double(u), values)); };
    };
    family.in<double>().profile = profile;
    family.in<Real>().profile = profile;
    return family;
}

} // namespace scalelaw::theory
