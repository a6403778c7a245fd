#pragma once

#include "theory/families/family.hpp"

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

} // namespace scalelaw::theory
