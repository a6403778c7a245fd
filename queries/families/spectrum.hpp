#pragma once

#include "queries/families/family_choice.hpp"
#include "theory/decay/coefficients.hpp"

namespace scalelaw::queries {

struct SpectrumRequest {
    Scale scale;
    std::vector<long> indices;
    theory::Family family;
    Choice<"--basis", "fourier", "chebyshev"> basis{};
    Mass mass = Rational(1, 1'000'000); ///< Parameters with a range take their best values for it.
    Whole<"--digits", 1, theory::max_coefficient_digits> digits = usual_digits;

    static SpectrumRequest from(const Arguments& arguments);
};

struct RoundedCoefficient {
    Rounded value;
    std::optional<std::string> below; ///< If it cannot be told from zero: a power of ten above its size.
};

struct SpectrumLine {
    long index = 0;
    RoundedCoefficient value;
    std::optional<RoundedCoefficient> sine; ///< In the Fourier basis, unless the profile is even.
};

struct SpectrumResult {
    theory::TestFunction function;
    std::string basis;
    std::vector<SpectrumLine> lines{};
};

SpectrumResult spectrum(const SpectrumRequest& request);

Json json_of(const SpectrumResult& result);

} // namespace scalelaw::queries
