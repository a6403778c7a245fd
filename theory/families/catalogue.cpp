#include "theory/families/catalogue.hpp"

#include "numerics/core/errors.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace scalelaw::theory {

const std::vector<Family>& built_in_families() {
    static const std::vector<Family> families = {
        triangle_family(),   trapezoid_family(), raised_cosine_family(),   bspline_family(),
        mollifier_family(),  gevrey_family(),    gaussian_family(),        kaiser_bessel_family(),
        semicircle_family(), prolate_family(),   dolph_chebyshev_family(),
    };
    return families;
}

const Family& family_named(std::string_view name) {
    std::vector<std::string> names;
    for (const Family& family : built_in_families()) {
        if (family.name == name) {
            return family;
        }
        names.push_back(family.name);
    }
    throw numerics::InputError(
        fmt::format("no family is named '{}'; there are {}", name, fmt::join(names, ", ")));
}

} // namespace scalelaw::theory
