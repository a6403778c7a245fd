#include "numerics/core/version.hpp"

#include <Eigen/Core>
#include <boost/version.hpp>
#include <fftw3.h>
#include <fmt/format.h>
#include <mpfi.h>

namespace scalelaw::numerics {

std::string version() {
    return SCALELAW_VERSION;
}

std::vector<std::pair<std::string, std::string>> library_versions() {
    return {
        {"Boost", fmt::format("{}.{}", BOOST_VERSION / 100000, BOOST_VERSION / 100 % 1000)},
        {"GMP", gmp_version},
        {"MPFR", mpfr_get_version()},
        {"MPFI", mpfi_get_version()},
        {"FFTW", fftw_version},
        {"Eigen", fmt::format("{}.{}.{}", EIGEN_WORLD_VERSION, EIGEN_MAJOR_VERSION, EIGEN_MINOR_VERSION)},
    };
}

} // namespace scalelaw::numerics
