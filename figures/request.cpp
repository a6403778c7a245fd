#include "figures/request.hpp"

#include "figures/drawing/drawing.hpp"
#include "figures/drawing/gnuplot.hpp"
#include "figures/plots/catalogue.hpp"
#include "figures/report/html_report.hpp"
#include "proofs_check/reports/reports.hpp"
#include "queries/families/family_choice.hpp"

#include <ranges>

namespace scalelaw::figures {

FiguresRequest FiguresRequest::from(const queries::Arguments& arguments) {
    FiguresRequest request{arguments.items("NAME")};
    request.inputs.family = queries::users_family(arguments);
    request.inputs.settings = proofs_check::sampling_settings(arguments);
    std::optional<queries::Scale> scale;
    std::optional<queries::Mass> mass;
    arguments.fill(scale, mass);
    request.inputs.scale = value_if_given(scale);
    request.inputs.mass = value_if_given(mass);
    if (arguments.has("--type")) {
        request.types = arguments.items("--type");
    }
    if (arguments.has("--output")) {
        request.folder = arguments.text("--output");
    }
    return request;
}

std::vector<std::filesystem::path> draw(const FiguresRequest& request) {
    return write_figures(select_figures(request.names, request.inputs), request.inputs, request.types,
                         request.folder);
}

std::vector<std::string> figure_names() {
    return {std::from_range, std::views::transform(all_figures(), &Figure::name)};
}

void require_report(const ReportFormat& format) {
    if (*format == "html") {
        require_gnuplot();
    }
}

std::string report(const proofs_check::Verification& verification, const ReportFormat& format) {
    using namespace proofs_check;
    const std::map<std::string, std::string (*)(const Verification&)> writers = {
        {"text", text_report},         {"json", json_report},   {"junit", junit_report},
        {"markdown", markdown_report}, {"latex", latex_report}, {"html", html_report}};
    return writers.at(*format)(verification);
}

} // namespace scalelaw::figures
