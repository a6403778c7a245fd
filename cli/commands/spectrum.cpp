#include "cli/commands/commands.hpp"
#include "cli/family_options.hpp"
#include "numerics/numbers/decimal.hpp"
#include "proofs_check/reports/terminal.hpp"
#include "theory/decay/coefficients.hpp"

#include <fmt/format.h>

namespace scalelaw::cli {
namespace {

std::vector<long> indices_given(const Arguments& arguments) {
    const auto index_of = [](const std::string& text) {
        return integer_in("--index", text, 0, theory::max_coefficient_index);
    };
    std::vector<long> indices;
    for (const std::string& item : arguments.items("--index")) {
        const std::size_t colon = item.find(':');
        const long first = index_of(item.substr(0, colon));
        const long last = colon == std::string::npos ? first : index_of(item.substr(colon + 1));
        if (last < first || indices.size() + (last - first) >= theory::max_coefficient_count) {
            throw numerics::InputError(
                fmt::format("--index takes up to {} indices, with ranges as FIRST:LAST, not '{}'",
                            theory::max_coefficient_count, item));
        }
        for (long index = first; index <= last; ++index) {
            indices.push_back(index);
        }
    }
    if (indices.empty()) {
        throw numerics::InputError("--index is required");
    }
    return indices;
}

/// A value that cannot be told from zero goes with a bound on its size.
std::string add_coefficient(proofs_check::Json& entry, const std::string& key, const Interval& value,
                            int digits) {
    std::string text = theory::coefficient_text(value, digits);
    entry[key] = text;
    if (const Real size = numerics::magnitude(value); text == "0" && size > 0) {
        const std::string bound = fmt::format("1e{}", std::ceil(numerics::to_double(log10(size))));
        entry[key + "_below"] = bound;
        return "0 ± " + bound;
    }
    return text;
}

Exit run_spectrum(const Arguments& arguments, std::ostream& out) {
    const Rational scale = arguments.between_0_and_1("--scale");
    const Rational mass = arguments.between_0_and_1("--mass");
    const auto digits = static_cast<int>(arguments.integer("--digits", 1, theory::max_coefficient_digits));
    const std::string& basis = arguments.choice("--basis", {"fourier", "chebyshev"});
    const bool fourier = basis == "fourier";
    const std::vector<long> indices = indices_given(arguments);
    const theory::TestFunction function = theory::best_member(chosen_family(arguments), scale, mass);
    const bool has_sines = fourier && !function.family.even;

    proofs_check::Json coefficients = proofs_check::Json::array();
    std::vector<std::vector<std::string>> rows = {
        {"k", fourier ? "½∫φ(x)·cos(πkx) dx" : "coefficient of T_k"}};
    if (has_sines) {
        rows.front().emplace_back("½∫φ(x)·sin(πkx) dx");
    }
    for (const auto& [index, value, sine] : theory::true_coefficients(
             function, fourier ? theory::Basis::fourier : theory::Basis::chebyshev, indices, digits)) {
        proofs_check::Json& entry = coefficients.emplace_back(proofs_check::Json{{"index", index}});
        rows.push_back({std::to_string(index), add_coefficient(entry, "value", value, digits)});
        if (has_sines) {
            rows.back().push_back(add_coefficient(entry, "sine", sine, digits));
        }
    }
    if (arguments.wants_json()) {
        out << proofs_check::json_text({{"family", function.family.name},
                                        {"scale", numerics::exact_text(scale)},
                                        {"parameters", parameters_json(function)},
                                        {"basis", basis},
                                        {"evidence", "numerical"},
                                        {"coefficients", coefficients}});
    } else {
        out << fmt::format("{}\nat scale {}{}{}\n", family_title(function.family),
                           numerics::exact_text(scale), function.values.empty() ? "" : " with ",
                           function.values_text())
            << proofs_check::aligned_table(rows);
    }
    return Exit::success;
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
            {"--basis", "fourier or chebyshev", Arity::optional, "fourier"},
            {"--digits", "Significant digits, 1 to 1000", Arity::optional, "20"},
            {"--mass", "Parameters with a range take their best values for this mass", Arity::optional,
             "1e-6"},
        }),
        run_spectrum};
}

} // namespace scalelaw::cli
