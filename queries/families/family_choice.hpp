#pragma once

#include "queries/arguments/arguments.hpp"
#include "queries/output/json.hpp"
#include "theory/families/test_function.hpp"

// How a user names or defines a family of test functions.

namespace scalelaw::queries {

/// From --formula or --file, with --param, --whole-line and --name; empty if there is neither.
std::optional<theory::Family> users_family(const Arguments& arguments);

/// That family or the built-in one called NAME, with --param applied.
theory::Family chosen_family(const Arguments& arguments);

std::vector<std::string> built_in_family_names();

Json parameters_json(const theory::TestFunction& function);

} // namespace scalelaw::queries
