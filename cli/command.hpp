#pragma once

#include "cli/arguments.hpp"

#include <ostream>
#include <string>
#include <vector>

namespace scalelaw::cli {

enum class Exit { success = 0, negative_verdict = 1, error = 2 };

enum class Arity { optional, required, repeated, flag };

/// A name that starts with "--" is an option; any other ("FILE") is positional.
struct Option {
    std::string name;
    std::string help;
    Arity arity = Arity::optional;
    std::string fallback{}; ///< The default, if not empty.
};

/// A subcommand. Each also gets --format and --threads.
struct Command {
    std::string name;
    std::string summary;
    std::string example;
    std::vector<Option> options;
    Exit (*run)(const Arguments&, std::ostream&);
    std::vector<std::string> formats{"text", "json"};
};

// Options that several commands share.

inline Option scale_option() {
    return {"--scale", "Scale of the feature, strictly between 0 and 1", Arity::required};
}

inline Option mass_option() {
    return {"--mass", "Mass of the feature, strictly between 0 and 1", Arity::required};
}

inline Option digits_option() {
    return {"--digits", "Significant digits, 1 to 10000", Arity::optional, "20"};
}

inline Option seed_option() {
    return {"--seed", "Seed of the random streams", Arity::optional, "1"};
}

} // namespace scalelaw::cli
