#include "cli/commands/shared_options.hpp"

#include "queries/families/family_choice.hpp"

#include <fmt/ranges.h>

namespace scalelaw::cli {

Option scale_option() {
    return {"--scale", "Scale of the feature, strictly between 0 and 1", Arity::required};
}

Option digits_option() {
    return {"--digits", "Significant digits, 1 to 10000 (default: 20)"};
}

Option seed_option() {
    return {"--seed", "Seed of the random streams (default: 1)"};
}

Option family_name_option() {
    return {"NAME", fmt::format("A built-in family: {}", fmt::join(queries::built_in_family_names(), ", "))};
}

std::vector<Option> with_family_options(std::vector<Option> options) {
    options.insert(
        options.end(),
        {{"--formula", "Your own profile in u = x/scale, such as \"(1-u^2)^4\"; zero for |u| >= 1"},
         {"--param", "NAME=VALUE fixes a parameter, NAME=LOW:HIGH optimises it in that range",
          Arity::repeated},
         {"--whole-line", "The formula holds for every u", Arity::flag},
         {"--samples", "Your own profile as a table: values equally spaced from u = -1 to 1, or u and value"},
         {"--name", "What to call the formula or the samples"},
         {"--file", "Your own family, from a TOML file"}});
    return options;
}

std::vector<Option> with_sampling_options(std::vector<Option> options) {
    options.insert(options.end(),
                   {seed_option(),
                    {"--replicates", "Least replicates of a sampled claim, 32 to 10000 (default: 32)"},
                    {"--embeddings", "Embeddings for the detection claims, a point a row; may be repeated",
                     Arity::repeated},
                    {"--labels", "Their classes, one a line; once for each --embeddings", Arity::repeated}});
    return options;
}

} // namespace scalelaw::cli
