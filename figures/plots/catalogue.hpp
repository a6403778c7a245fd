#pragma once

#include "figures/drawing/figure.hpp"

namespace scalelaw::figures {

const std::vector<Figure>& all_figures();

/// The figures of these names, once each; with no name, all that can be drawn. Throws InputError for an
/// unknown name, for a figure that lacks its data, and for data that none of the figures would show.
std::vector<Figure> select_figures(const std::vector<std::string>& names, const Inputs& inputs);

} // namespace scalelaw::figures
