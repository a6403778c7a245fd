#pragma once

#include "numerics/core/call.hpp"

#include <chrono>
#include <ostream>

namespace scalelaw::cli {

/// Draws a job on one line of a terminal, at most once an `interval`, and wipes it at the end.
/// A job shorter than the interval draws nothing.
numerics::ProgressObserver progress_bar(std::ostream& terminal, std::chrono::milliseconds interval);

} // namespace scalelaw::cli
