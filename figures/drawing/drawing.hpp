#pragma once

#include "figures/drawing/figure.hpp"

#include <filesystem>

namespace scalelaw::figures {

/// The figure's data, at the precision that figures use.
Table data_of(const Figure& figure, const Inputs& inputs);

/// The bytes of the picture. `type` is "svg", "pdf" or "png".
std::string picture_of(const Figure& figure, const Table& data, std::string_view type);

/// A whole gnuplot script that draws the same picture from NAME.csv in the working folder.
std::string script_of(const Figure& figure, const Table& data, std::string_view type);

/// Writes NAME.csv, NAME.gp and a picture of each type for every figure, and returns their paths.
/// The types, gnuplot and the folder are checked first, and nothing is written until all is drawn.
std::vector<std::filesystem::path> write_figures(const std::vector<Figure>& figures, const Inputs& inputs,
                                                 const std::vector<std::string>& types,
                                                 const std::filesystem::path& folder);

} // namespace scalelaw::figures
