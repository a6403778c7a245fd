#pragma once

#include "numerics/core/cloud.hpp"

// A sample's steps from one row to the next, against the reference's. Dependence that the reference hides
// shortens them, while a trend or a cycle that is added to the rows does not.

namespace scalelaw::shift {

/// Whether the steps are shorter in most columns.
bool has_shorter_steps(const numerics::Cloud& sample, const numerics::Cloud& reference);

/// Whether some column's steps are short beside its own spread.
bool has_smooth_column(const numerics::Cloud& sample);

/// Whether a column has clearly widened and kept its steps, or lies far outside the reference's range.
/// Dependence does neither to healthy rows.
bool has_plainly_changed(const numerics::Cloud& sample, const numerics::Cloud& reference);

} // namespace scalelaw::shift
