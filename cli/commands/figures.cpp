#include "cli/commands/commands.hpp"
#include "cli/commands/shared_options.hpp"
#include "figures/request.hpp"

#include <fmt/ranges.h>

namespace scalelaw::cli {
namespace {

Exit run_figures(const Arguments& arguments, std::ostream& out) {
    const auto paths = figures::draw(figures::FiguresRequest::from(arguments));
    const std::vector<std::string> files(paths.begin(), paths.end());
    out << (wants_json(arguments) ? queries::json_text({{"files", files}})
                                  : fmt::format("{}\n", fmt::join(files, "\n")));
    return Exit::success;
}

Option figure_name_option() {
    return {"NAME",
            fmt::format("Figures to draw (default: all): {}", fmt::join(figures::figure_names(), ", ")),
            Arity::repeated};
}

} // namespace

Command figures_command() {
    return {"figures", "Draw the figures, each beside its data and its gnuplot script",
            "scalelaw figures scale-law --formula \"(1-u^2)^8\" --type pdf --output mine",
            with_sampling_options(with_family_options({
                figure_name_option(),
                {"--scale", "The scale of contrast, scale-law and place-width"},
                {"--mass", "The mass of contrast and place-width"},
                {"--output", "The folder to write to (default: figures)"},
                {"--type", "svg, pdf or png, or several with commas between (default: svg)", Arity::repeated},
            })),
            run_figures};
}

} // namespace scalelaw::cli
