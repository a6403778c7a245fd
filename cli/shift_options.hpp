#pragma once

#include "cli/command.hpp"
#include "numerics/core/cloud.hpp"
#include "proofs_check/reports/json.hpp"
#include "theory/detection/account.hpp"

#include <optional>

// What `compare` and `monitor` share.

namespace scalelaw::cli {

Option reference_option();
Option reduce_option();

/// The points of the file that the positional `name` gives.
numerics::Cloud read_points(const Arguments& arguments, const std::string& name);

/// The value of --reduce, which must be at most the number of columns.
std::optional<Eigen::Index> reduction_of(const Arguments& arguments, Eigen::Index columns);

/// Adds `change`, `scale`, `mass` and `rows`; null and empty without an account.
void add_account(const std::optional<theory::Account>& account, proofs_check::Json& result);

/// The first ten rows.
std::string leading_rows(const theory::Account& account);

} // namespace scalelaw::cli
