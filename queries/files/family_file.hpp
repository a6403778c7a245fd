#pragma once

#include "theory/decay/decay_class.hpp"
#include "theory/families/sampled_spectrum.hpp"

#include <filesystem>
#include <map>
#include <optional>

namespace scalelaw::queries {

/// One [[expect]] table. The best parameters for its scale and mass serve for all that it expects.
struct Expectation {
    Rational scale;
    Rational mass;
    std::optional<long> detecting_degree{};
    std::optional<long> max_detecting_degree{};
    std::optional<long> degree{}; ///< This and the next two are of the paper's count.

    std::optional<long> max_degree{};
    std::optional<Rational> max_ratio{};
    std::optional<theory::DecayClass> decay{};
    /// Numbers whose digits count, as written: by key (exponent, power, stretch, constant), and by basis and
    /// index.
    std::map<std::string, std::string> rates{};
    std::map<theory::Basis, std::map<long, std::string>> coefficients{};
};

struct FamilyFile {
    theory::Family family;
    std::vector<Expectation> expectations;
};

/// Reads a family file (docs/families.md). Throws InputError with the file, the line and the
/// cause; an unknown key is such a cause.
FamilyFile read_family_file(const std::filesystem::path& path);

/// A table of samples: one column of values, equally spaced from -1 to 1, or the two columns u and value.
theory::Family read_samples(const std::filesystem::path& path, const std::string& name);

} // namespace scalelaw::queries
