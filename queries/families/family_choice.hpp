#pragma once

#include "queries/arguments/arguments.hpp"
#include "queries/output/json.hpp"
#include "theory/families/test_function.hpp"

// How a user names or defines a family of test functions.

namespace scalelaw::queries {

/// From --formula, --samples or --file, with --param, --whole-line and --name; empty if there is none.
std::optional<theory::Family> users_family(const Arguments& arguments);

/// That family or the built-in one called NAME, with --param applied.
theory::Family chosen_family(const Arguments& arguments);

std::vector<std::string> built_in_family_names();

Json parameters_json(const theory::TestFunction& function);

/// The member with the least paper's count or, where there is no count, with the least detecting degree.
theory::TestFunction tuned_member(const theory::Family& family, const Rational& scale, const Rational& mass);

} // namespace scalelaw::queries
