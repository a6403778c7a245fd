#pragma once

#include "theory/families/sampled_spectrum.hpp"

#include "theory/families/family.hpp"
#include <filesystem>

namespace scalelaw::queries {

/// One [[expect]] table, in the language of assertions.
struct Expectation {
    struct Part {
        std::string name;
        std::string text;      ///< A comparison, or an expression.
        std::string printed{}; ///< The expression's value as written, so that its digits count.
    };

    Rational scale;
    Rational mass;
    std::vector<Part> parts{};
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
