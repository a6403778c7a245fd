#pragma once

#include "figures/drawing/figure.hpp"
#include "proofs_check/request.hpp"

namespace scalelaw::figures {

struct FiguresRequest {
    std::vector<std::string> names{}; ///< By default all that can be drawn.
    Inputs inputs{};
    std::vector<std::string> types{"svg"};
    std::filesystem::path folder = "figures";

    static FiguresRequest from(const queries::Arguments& arguments);
};

/// Writes each figure, its data and its script, and returns their paths.
std::vector<std::filesystem::path> draw(const FiguresRequest& request);

std::vector<std::string> figure_names();

/// The forms of a report on claims. The last needs gnuplot.
using ReportFormat = queries::Choice<"--format", "text", "json", "junit", "markdown", "latex", "html">;

/// Throws, before the claims are run, if that form cannot be made here.
void require_report(const ReportFormat& format);

std::string report(const proofs_check::Verification& verification, const ReportFormat& format);

} // namespace scalelaw::figures
