#pragma once

#include "theory/families/family.hpp"
#include <span>

namespace scalelaw::theory {

/// Throws InputError unless it is one line of at most 80 bytes.
void require_printable_name(const std::string& name);

struct FormulaDefinition {
    std::string formula;
    std::vector<Parameter> parameters{};
    bool whole_line = false;
    std::string name = "formula";
};

/// Throws InputError for a syntax error, a parameter that the formula does not use, a range that ends before
/// it starts, or a name that is not one line of at most 80 bytes. Faults of the profile itself are found by
/// `inspect`.
Family formula_family(const FormulaDefinition& definition);

/// The same with a function of u and of the parameters in the place of the formula. Nothing is known of it
/// but its values, in double precision.
Family function_family(const FormulaDefinition& definition,
                       const std::function<double(double, std::span<const double>)>& function);

} // namespace scalelaw::theory
