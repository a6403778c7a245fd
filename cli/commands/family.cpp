#include "cli/commands/commands.hpp"
#include "cli/family_options.hpp"
#include "numerics/numbers/decimal.hpp"
#include "proofs_check/reports/terminal.hpp"
#include "theory/decay/decay_class.hpp"
#include "theory/families/comparison.hpp"

#include <fmt/format.h>

namespace scalelaw::cli {
namespace {

using theory::DecayClass;

/// The report in both forms.
struct FamilyReport {
    proofs_check::Json json;
    std::string text;

    void line(std::string_view label, const std::string& value) {
        text += proofs_check::wrapped(fmt::format("  {:<12}", label), value, 14);
    }
};

void report_degree(FamilyReport& report, const theory::FamilyDegree& found, const Rational& mass) {
    const theory::TestFunction& function = found.function;
    const long optimum = theory::optimal_degree(function.scale, mass);
    const std::vector<std::string> at_ends = theory::parameters_at_range_ends(function, mass);
    report.json.update(family_degree_json(found, optimum));
    report.json.update({{"optimum", optimum},
                        {"leak", found.leak},
                        {"points", found.points},
                        {"working_digits", found.digits},
                        {"at_range_end", at_ends}});

    report.line("degree", theory::degree_text(found) +
                              (found.certified ? " (certified)"
                                               : fmt::format(" (numerical: grids of {} and {} points agree)",
                                                             found.points / 2, found.points)));
    if (!function.values.empty()) {
        report.line("parameters", function.values_text());
    }
    if (!at_ends.empty()) {
        report.line("", fmt::format("{} is at an end of its range; a wider range may do better",
                                    fmt::join(at_ends, ", ")));
    }
    if (found.leak > 0) {
        report.line("leak", fmt::format("{:.2g}", found.leak));
    }
    report.line("optimum", fmt::format("{}, a ratio of {:.3f}", optimum, report.json["ratio"].get<double>()));
}

void report_decay(FamilyReport& report, const theory::DecayFit& fit) {
    proofs_check::Json decay = {{"class", name_of(fit.decay)}};
    std::string text(name_of(fit.decay));
    if (fit.decay == DecayClass::algebraic || fit.decay == DecayClass::stretched_exponential) {
        decay.update({{"power", fit.power},
                      {"misfit", fit.misfit},
                      {"frequencies", {fit.first_frequency, fit.last_frequency}},
                      {"decades", fit.decades}});
        text += fmt::format(": |c_k| ~ (kε)^{:.2f}", -fit.power);
        if (fit.decay == DecayClass::stretched_exponential) {
            decay.update(
                {{"constant", fit.constant}, {"stretch", fit.stretch}, {"free_stretch", fit.free_stretch}});
            text += fmt::format("·exp(-{:.4f}·(kε)^{:.3g})", fit.constant, fit.stretch);
        }
        text += fmt::format(", fitted for kε from {:.0f} to {:.0f}", fit.first_frequency, fit.last_frequency);
    } else {
        text += fit.decay == DecayClass::faster ? ": exponential or better"
                                                : ": no model fits the part of the spectrum in reach";
    }
    report.json["decay"] = decay;
    report.line("decay", text);
}

void report_mass_exponent(FamilyReport& report, const std::optional<theory::MassExponent>& fit) {
    if (!fit) {
        report.json["mass_exponent"] = nullptr;
        return;
    }
    std::vector<std::string> masses;
    for (const Rational& mass : fit->masses) {
        masses.push_back(numerics::exact_text(mass));
    }
    report.json["mass_exponent"] = {{"exponent", fit->exponent},
                                    {"correlation", fit->correlation},
                                    {"masses", masses},
                                    {"degrees", fit->degrees}};
    report.line("growth",
                fmt::format("degree ~ log(1/f)^{:.2f} with R = {:.4f}, from the degrees {} at f = {} to {}",
                            fit->exponent, fit->correlation, fmt::join(fit->degrees, ", "), masses.front(),
                            masses.back()));
}

Exit run_family(const Arguments& arguments, std::ostream& out) {
    const Rational scale = arguments.between_0_and_1("--scale");
    const Rational mass = arguments.between_0_and_1("--mass");
    const int decades =
        arguments.has("--decades") ? static_cast<int>(arguments.integer("--decades", 15, 280)) : 0;
    const theory::Family family = chosen_family(arguments);
    const theory::FamilyDegree found = theory::best_degree(family, scale, mass);

    const std::string scale_text = numerics::exact_text(scale);
    const std::string mass_text = numerics::exact_text(mass);
    FamilyReport report{
        {{"family", family.name},
         {"profile", family.description},
         {"scale", scale_text},
         {"mass", mass_text}},
        fmt::format("{}\nat scale {} and mass {}\n", family_title(family), scale_text, mass_text)};
    report_degree(report, found, mass);
    if (!arguments.has("--degree-only")) {
        report_decay(report, decades > 0 ? theory::decay_of(found.function, decades)
                                         : theory::decay_beyond_mass(found.function, mass));
        report_mass_exponent(report, theory::mass_exponent(found, mass));
    }
    out << (arguments.wants_json() ? proofs_check::json_text(report.json) : report.text);
    return Exit::success;
}

} // namespace

Command family_command() {
    return {"family", "Find the degree that a test-function family needs, and how its spectrum decays",
            "scalelaw family --formula \"(1-u^2)^p\" --param p=2:40 --scale 0.1 --mass 1e-6",
            with_family_options({
                family_name_option(),
                scale_option(),
                {"--mass", "Mass of the feature, from 1e-200 to below 1", Arity::required},
                {"--decades", "Follow the spectrum this far for the decay fit, 15 to 280"},
                {"--degree-only", "Skip the fits of decay and growth", Arity::flag},
            }),
            run_family};
}

} // namespace scalelaw::cli
