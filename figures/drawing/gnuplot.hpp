#pragma once

#include <string>
#include <string_view>

namespace scalelaw::figures {

/// A gnuplot string constant of exactly this text, in which nothing is run or expanded.
std::string gnuplot_string(std::string_view text);

/// Runs the gnuplot on PATH, without a shell and without the user's start-up file, and returns its standard
/// output. Throws std::runtime_error with the cause if it is missing or fails.
std::string run_gnuplot(std::string_view script);

/// Throws as above, so that a long computation need not come first.
void require_gnuplot();

} // namespace scalelaw::figures
