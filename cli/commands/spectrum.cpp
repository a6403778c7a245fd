#include "queries/families/spectrum.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/shared_options.hpp"
#include "numerics/numbers/decimal.hpp"
#include "queries/output/terminal.hpp"

#include <fmt/ranges.h>

namespace scalelaw::cli {
namespace {

std::string coefficient_text(const queries::RoundedCoefficient& coefficient) {
    return coefficient.value.text + (coefficient.below ? " ± " + *coefficient.below : "");
}

std::string spectrum_text(const queries::SpectrumResult& result) {
    std::vector<std::vector<std::string>> rows = {
        {"k", result.basis == "fourier" ? "½∫φ(x)·cos(πkx) dx" : "coefficient of T_k"}};
    if (result.lines.front().sine) {
        rows.front().emplace_back("½∫φ(x)·sin(πkx) dx");
    }
    for (const queries::SpectrumLine& line : result.lines) {
        rows.push_back({std::to_string(line.index), coefficient_text(line.value)});
        if (line.sine) {
            rows.back().push_back(coefficient_text(*line.sine));
        }
    }
    const auto& function = result.function;
    return fmt::format("{}\nat scale {}{}{}\n{}", function.family.title(),
                       numerics::exact_text(function.scale), function.values.empty() ? "" : " with ",
                       function.values_text(), queries::aligned_table(rows));
}

Exit run_spectrum(const Arguments& arguments, std::ostream& out) {
    return print(queries::spectrum(queries::SpectrumRequest::from(arguments)), spectrum_text, arguments, out);
}

} // namespace

Command spectrum_command() {
    return {
        "spectrum", "Print a test function's Fourier or Chebyshev coefficients at any precision",
        "scalelaw spectrum mollifier --scale 0.15 --index 0:10,1000 --digits 50",
        with_family_options({
            family_name_option(),
            scale_option(),
            {"--index", "Indices from 0 to 1000000, such as 10, 0:20 or 10,100 (required)", Arity::repeated},
            {"--basis", "fourier or chebyshev (default: fourier)"},
            {"--digits", "Significant digits, 1 to 1000 (default: 20)"},
            {"--mass", "Parameters with a range take their best values for this mass (default: 1e-6)"},
        }),
        run_spectrum};
}

} // namespace scalelaw::cli
