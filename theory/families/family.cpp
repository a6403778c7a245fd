#include "theory/families/family.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/numbers/decimal.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace scalelaw::theory {

Family restrict_parameter(Family family, const std::string& name, const Rational& low, const Rational& high) {
    using numerics::InputError;
    const std::vector<Parameter> known = family.parameters({0.5, 1});
    std::vector<std::string> names;
    names.reserve(known.size());
    for (const Parameter& parameter : known) {
        names.push_back(parameter.name);
    }
    const std::size_t index = std::ranges::find(names, name) - names.begin();
    if (index == names.size()) {
        throw InputError(fmt::format("{} has no parameter '{}'; it has {}", family.name, name,
                                     names.empty() ? "none" : fmt::format("{}", fmt::join(names, ", "))));
    }
    if (low > high) {
        throw InputError(fmt::format("the range of {} ends before it starts", name));
    }
    const Parameter& parameter = known[index];
    for (const Rational& end : {low, high}) {
        const double value = numerics::to_double(end);
        if (value <= parameter.above || value >= parameter.below ||
            (parameter.whole && denominator(end) != 1)) {
            throw InputError(fmt::format("{} must be a {}number strictly between {} and {}, not {}", name,
                                         parameter.whole ? "whole " : "", parameter.above, parameter.below,
                                         numerics::exact_text(end)));
        }
    }
    family.parameters = [unrestricted = std::move(family.parameters), index, low, high](const Goal& goal) {
        std::vector<Parameter> parameters = unrestricted(goal);
        parameters[index].low = low;
        parameters[index].high = high;
        return parameters;
    };
    family.detecting_values = nullptr;
    return family;
}

} // namespace scalelaw::theory
