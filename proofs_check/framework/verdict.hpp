#pragma once

#include "numerics/numbers/evidence.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace scalelaw::proofs_check {

using numerics::Evidence;

/// `refuted` is reported as "false". A claim with a failed check is `undecided`.
enum class Finding { holds, loose, artefact, unsupported, refuted, undecided };

enum class Status { pass, fail, error, skipped };

/// What a check shows about the paper's statement. The finding follows from the roles of the checks.
enum class Role {
    confirms,       ///< The statement or number, as printed.
    sharpens,       ///< A stronger statement: makes the finding `loose`.
    reinterprets,   ///< The number is not what it is presented as: `artefact`.
    shows_gap,      ///< The argument does not yield the statement: `unsupported`.
    counterexample, ///< With a repair: `false`.
    repairs,        ///< The corrected statement.
};

struct Check {
    std::string name;
    std::string printed; ///< The paper's number, or empty.
    std::string value;   ///< Ours.
    bool passed = false;
    Evidence evidence = Evidence::numerical;
    Role role = Role::confirms;
    std::string number{}; ///< The name of the printed number, if it is about one.
};

/// How much of a statement's range is checked: all of it, listed values, or random draws.
enum class Scope { proved, cases, sampled };

std::string_view name_of(Finding finding);
std::string_view name_of(Status status);
std::string_view name_of(Role role);
std::string_view name_of(Scope scope);

/// Any finding that a paper file may expect.
std::optional<Finding> finding_named(std::string_view name);

/// The grade of the weakest check; empty if there is none.
std::optional<Evidence> weakest_evidence(const std::vector<Check>& checks);

/// The gravest finding that the checks establish.
Finding finding_of(const std::vector<Check>& checks);

} // namespace scalelaw::proofs_check
