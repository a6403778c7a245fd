#pragma once

#include "theory/families/family.hpp"

namespace scalelaw::theory {

inline constexpr std::size_t max_table_samples = 20'001;

/// A profile that is known by samples, and between them is the cubic through two on each side.
///
/// The places ascend from -1 to 1, or from 0 to 1 for an even profile. With none, the values are equally
/// spaced from -1 to 1. Throws InputError otherwise, and for fewer than 4 samples or more than the limit.
Family table_family(std::string name, std::vector<double> places, std::vector<double> values);

} // namespace scalelaw::theory
