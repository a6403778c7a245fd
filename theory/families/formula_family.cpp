#include "theory/families/formula_family.hpp"

#include "numerics/formula/evaluator.hpp"
#include "numerics/numbers/precision.hpp"

#include <fmt/core.h>

namespace scalelaw::theory {
namespace {

using numerics::Formula;
using numerics::InputError;

void require_usable_parameter(const Formula& formula, const Parameter& parameter, std::size_t index) {
    constexpr double largest = 1e100;
    if (std::none_of(formula.steps.begin(), formula.steps.end(), [&](const Formula::Step& step) {
            return step.operation == Formula::Operation::parameter && step.first == index;
        })) {
        throw InputError(fmt::format("the formula does not use the parameter {}", parameter.name));
    }
    if (parameter.low > parameter.high) {
        throw InputError(fmt::format("the range of {} ends before it starts", parameter.name));
    }
    if (parameter.low < -largest || parameter.high > largest) {
        throw InputError(fmt::format("{} must lie within ±{}", parameter.name, largest));
    }
}

} // namespace

void require_printable_name(const std::string& name) {
    constexpr std::size_t longest = 80;
    if (name.empty() || name.size() > longest ||
        std::any_of(name.begin(), name.end(), [](char c) { return (c & 0xE0) == 0 || c == 0x7F; })) {
        throw InputError(fmt::format("a family's name must be one line of 1 to {} bytes", longest));
    }
}

Family formula_family(const FormulaDefinition& definition) {
    require_printable_name(definition.name);
    std::vector<std::string> names;
    names.reserve(definition.parameters.size());
    for (const Parameter& parameter : definition.parameters) {
        names.push_back(parameter.name);
    }
    const auto formula = std::make_shared<const Formula>(numerics::parse_formula(definition.formula, names));
    for (std::size_t index = 0; index < names.size(); ++index) {
        require_usable_parameter(*formula, definition.parameters[index], index);
    }
    const bool whole_line = definition.whole_line;

    Family family;
    family.name = definition.name;
    family.description = definition.formula;
    family.support = whole_line ? Support::whole_line : Support::compact;
    family.even = numerics::is_even(*formula);
    family.parameters = [parameters = definition.parameters](const Goal&) { return parameters; };
    family.in<double>().profile = [formula](const Setting<double>& setting) {
        return numerics::formula_as_function(formula, setting.values);
    };
    family.in<Real>().profile = [formula](const Setting<Real>& setting) {
        return numerics::formula_as_function(formula, setting.values);
    };
    family.formula = formula;
    return family;
}

} // namespace scalelaw::theory
