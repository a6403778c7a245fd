#pragma once

#include "theory/families/family.hpp"

namespace scalelaw::theory {

const std::vector<Family>& built_in_families();

/// Throws InputError, with the names that there are, if there is no such family.
const Family& family_named(std::string_view name);

// Each is defined in a file of built_in/.
Family triangle_family();
Family trapezoid_family();
Family bspline_family();
Family raised_cosine_family();
Family mollifier_family();
Family gevrey_family();
Family gaussian_family();
Family kaiser_bessel_family();
Family semicircle_family();
Family prolate_family();
Family dolph_chebyshev_family();

} // namespace scalelaw::theory
