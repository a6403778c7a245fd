#include "theory/families/formula_family.hpp"

#include "numerics/formula/resolution.hpp"
#include "numerics/formula/singular_points.hpp"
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

void require_printable_name(const std::string& name) {
    constexpr std::size_t longest = 80;
    if (name.empty() || name.size() > longest ||
        std::any_of(name.begin(), name.end(), [](char c) { return (c & 0xE0) == 0 || c == 0x7F; })) {
        throw InputError(fmt::format("a family's name must be one line of 1 to {} bytes", longest));
    }
}

/// The part of the line that [-1,1] reaches at this scale.
double reach_in_u(bool whole_line, double scale) {
    return whole_line ? std::exp2(std::ceil(std::log2(1 / std::max(scale, 1e-9)))) : 1;
}

Inspection examine_formula(const numerics::FormulaOnRange& range) {
    Inspection inspection;
    inspection.lost_digits = numerics::digits_lost_in(range);
    const auto points = numerics::require_continuous(range, inspection.lost_digits);
    inspection.finest_detail = numerics::finest_detail_of(range, inspection.lost_digits);
    for (std::size_t i = 1; i < points.size(); ++i) {
        inspection.finest_detail = std::min(inspection.finest_detail,
                                            numerics::to_double(points[i].place - points[i - 1].place) / 2);
    }
    return inspection;
}

} // namespace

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
    family.examine = [formula, whole_line](const Rational& scale, const std::vector<Rational>& values) {
        return examine_formula({formula.get(), values, reach_in_u(whole_line, numerics::to_double(scale))});
    };
    family.kinks = [formula, whole_line](const Setting<Real>& setting) {
        numerics::FormulaOnRange range{
            formula.get(), {}, reach_in_u(whole_line, numerics::to_double(setting.scale))};
        for (const Real& value : setting.values) {
            range.parameters.push_back(numerics::to_rational(value));
        }
        std::vector<Real> places;
        for (const numerics::SingularPoint& point :
             numerics::singular_points(range, numerics::working_digits())) {
            places.push_back(numerics::to_real(numerics::to_rational(point.place)));
        }
        return places;
    };
    return family;
}

} // namespace scalelaw::theory
