#include "cli/commands/commands.hpp"
#include "cli/family_options.hpp"
#include "cli/verification_options.hpp"
#include "figures/catalogue.hpp"
#include "figures/drawing/drawing.hpp"

namespace scalelaw::cli {
namespace {

Exit run_figures(const Arguments& arguments, std::ostream& out) {
    const std::optional<theory::Family> family = users_family(arguments);
    const figures::Inputs inputs{sampling_settings(arguments), family ? &*family : nullptr};
    const auto paths = figures::write_figures(figures::select_figures(arguments.items("NAME"), inputs),
                                              inputs, arguments.items("--type"), arguments.text("--output"));
    if (arguments.wants_json()) {
        out << proofs_check::json_text({{"files", std::vector<std::string>(paths.begin(), paths.end())}});
        return Exit::success;
    }
    for (const std::filesystem::path& path : paths) {
        out << path.string() << '\n';
    }
    return Exit::success;
}

Option figure_name_option() {
    std::string names;
    for (const figures::Figure& figure : figures::all_figures()) {
        names += (names.empty() ? "" : ", ") + figure.name;
    }
    return {"NAME", "Figures to draw (default: all): " + names, Arity::repeated};
}

} // namespace

Command figures_command() {
    return {"figures", "Draw the figures, each beside its data and its gnuplot script",
            "scalelaw figures scale-law --formula \"(1-u^2)^8\" --type pdf --output mine",
            with_sampling_options(with_family_options({
                figure_name_option(),
                {"--output", "The folder to write to", Arity::optional, "figures"},
                {"--type", "svg, pdf or png, or several with commas between", Arity::repeated, "svg"},
            })),
            run_figures};
}

} // namespace scalelaw::cli
