#pragma once

#include "cli/command.hpp"
#include "proofs_check/reports/json.hpp"
#include "theory/families/degree.hpp"

#include <optional>

// What the commands that take a test-function family share.

namespace scalelaw::cli {

/// The command's own options, followed by --formula, --param, --whole-line, --name and --file.
std::vector<Option> with_family_options(std::vector<Option> options);

/// The family that those options define, if they define one, for a command that shows it beside others.
std::optional<theory::Family> users_family(const Arguments& arguments);

/// For a command that also has the positional NAME: the built-in family or the user's, with --param applied.
theory::Family chosen_family(const Arguments& arguments);

Option family_name_option();

/// "kaiser-bessel: I₀(beta·√(1-u²)) - 1".
std::string family_title(const theory::Family& family);

proofs_check::Json parameters_json(const theory::TestFunction& function);

/// degree, at_least, evidence, parameters and ratio.
proofs_check::Json family_degree_json(const theory::FamilyDegree& found, long optimum);

} // namespace scalelaw::cli
