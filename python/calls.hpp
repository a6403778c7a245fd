#pragma once

#include "queries/arguments/arguments.hpp"

#include <functional>

namespace scalelaw::python {

/// Runs `work` without the GIL, on the threads that the arguments ask for. It shows progress on a terminal or
/// in a notebook, and on the main thread Ctrl-C ends it with KeyboardInterrupt.
void run_released(const queries::Arguments& arguments, const std::function<void()>& work);

/// To be called once, on import.
void prepare_calls();

} // namespace scalelaw::python
