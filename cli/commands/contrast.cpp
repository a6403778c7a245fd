#include "queries/theory/contrast.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/shared_options.hpp"
#include "queries/output/terminal.hpp"

#include <fmt/ranges.h>

namespace scalelaw::cli {
namespace {

std::string contrast_text(const queries::ContrastResult& result) {
    return queries::aligned_table(
        {{"contrast", result.contrast.text}, {"hidden mass", result.hidden_mass.text}});
}

Exit run_contrast(const Arguments& arguments, std::ostream& out) {
    return print(queries::contrast(queries::ContrastRequest::from(arguments)), contrast_text, arguments, out);
}

} // namespace

Command contrast_command() {
    return {"contrast",
            "The best contrast of a degree at a scale, and the mass that it misses",
            "scalelaw contrast --scale 0.1 --degree 20",
            {scale_option(),
             {"--degree", "Degree of the polynomial, 0 to 1e12", Arity::required},
             digits_option()},
            run_contrast};
}

} // namespace scalelaw::cli
