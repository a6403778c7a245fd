#include "proofs_check/family_claims.hpp"

#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/precision.hpp"
#include "queries/files/family_file.hpp"
#include "theory/decay/coefficients.hpp"

#include "queries/families/family_choice.hpp"
#include "theory/contrast/law.hpp"
#include "theory/decay/growth.hpp"
#include "theory/families/detection.hpp"
#include <fmt/core.h>

namespace scalelaw::proofs_check {
namespace {

using queries::Expectation;

void check_expected_rate(const Checks& check, const Expectation& expected, const std::string& key,
                         const std::string& name, std::optional<double> value) {
    if (!expected.rates.contains(key)) {
        return;
    }
    const PrintedNumber printed = PrintedNumber::parse(expected.rates.at(key));
    const double ours = value.value_or(NAN);
    check.that(name, printed.is_rounding_of(numerics::estimated(Interval(ours))),
               value ? fmt::format("{:.6g}", ours) : "none", printed.text);
}

void check_expected_degree(const Checks& check, const Expectation& expected,
                           const theory::FamilyDegree& found) {
    const std::string value = theory::degree_text(found);
    const auto degree = found.graded();
    if (expected.degree) {
        check.that("paper's count", equal(degree, *expected.degree) && equal(degree, found.at_least), value,
                   std::to_string(*expected.degree));
    }
    if (expected.max_degree) {
        check.that("paper's count", at_most(degree, *expected.max_degree), value,
                   fmt::format("≤ {}", *expected.max_degree));
    }
    if (expected.max_ratio) {
        // The count bounds an error on both sides, so its yardstick is the degree for a contrast of 1/mass.
        const auto optimum =
            theory::worst_case_degree(expected.scale, 2 * expected.mass / (1 + expected.mass))
                .convert_to<long>();
        const Rational ratio(found.degree, optimum);
        check.that("ratio to the degree of contrast 1/f", at_most(degree, *expected.max_ratio * optimum),
                   numerics::decimal(ratio, 4), "≤ " + numerics::exact_text(*expected.max_ratio));
    }
    if (expected.rates.contains("exponent")) {
        const auto fit = theory::growth_of(found, expected.mass).paper_fit;
        check_expected_rate(check, expected, "exponent", "exponent of log(1/f)",
                            fit ? std::optional(fit->slope) : std::nullopt);
    }
}

void check_expected_decay(const Checks& check, const Expectation& expected,
                          const theory::TestFunction& function) {
    const theory::DecayFit fit = theory::decay_beyond_mass(function, expected.mass);
    if (expected.decay) {
        check.that("decay class", equal(numerics::estimated(fit.decay), *expected.decay),
                   std::string(name_of(fit.decay)), std::string(name_of(*expected.decay)));
    }
    const bool stretched = fit.decay == theory::DecayClass::stretched_exponential;
    const auto if_fitted = [](bool fitted, double value) {
        return fitted ? std::optional(value) : std::nullopt;
    };
    check_expected_rate(check, expected, "power", "power of the decay",
                        if_fitted(stretched || fit.decay == theory::DecayClass::algebraic, fit.power));
    check_expected_rate(check, expected, "stretch", "stretch of the decay",
                        if_fitted(stretched, fit.stretch));
    check_expected_rate(check, expected, "constant", "constant of the decay",
                        if_fitted(stretched, fit.constant));
}

void check_expected_coefficients(const Checks& check, const theory::TestFunction& function,
                                 theory::Basis basis, const std::map<long, std::string>& expected) {
    std::vector<long> indices;
    int digits = 0;
    for (const auto& [index, text] : expected) {
        indices.push_back(index);
        digits = std::max(digits, static_cast<int>(text.size()) + 5);
    }
    for (const theory::Coefficient& found : theory::true_coefficients(function, basis, indices, digits)) {
        const PrintedNumber printed = PrintedNumber::parse(expected.at(found.index));
        check.that(fmt::format("{} coefficient {}", basis == theory::Basis::fourier ? "Fourier" : "Chebyshev",
                               found.index),
                   printed.is_rounding_of(found.value), theory::coefficient_text(found.value.value(), digits),
                   printed.text);
    }
}

void check_expected_detection(const Checks& check, const theory::Family& family,
                              const Expectation& expected) {
    const auto degree = theory::best_detection(family, expected.scale, expected.mass).graded();
    if (const auto& wanted = expected.detecting_degree) {
        check.that("detecting degree", equal(degree, *wanted), check.show(degree.value()),
                   check.show(*wanted));
    }
    if (const auto& most = expected.max_detecting_degree) {
        check.that("detecting degree", at_most(degree, *most), check.show(degree.value()),
                   "≤ " + check.show(*most));
    }
}

void check_expectation(const Checks& check, const theory::Family& family, const Expectation& expected) try {
    if (expected.detecting_degree || expected.max_detecting_degree) {
        check_expected_detection(check, family, expected);
    }
    const theory::TestFunction function = queries::tuned_member(family, expected.scale, expected.mass);
    const bool has_exponent = expected.rates.contains("exponent");
    if (expected.degree || expected.max_degree || expected.max_ratio || has_exponent) {
        check_expected_degree(check, expected, theory::degree_of(function, expected.mass));
    }
    if (expected.decay || expected.rates.size() > (has_exponent ? 1 : 0)) {
        check_expected_decay(check, expected, function);
    }
    for (const auto& [basis, values] : expected.coefficients) {
        check_expected_coefficients(check, function, basis, values);
    }
} catch (const theory::DegreeOutOfReach& error) {
    check.that("the mass can be reached", less(HUGE_VAL, theory::max_family_degree), error.what());
}

} // namespace

std::vector<Claim> family_file_claims(const std::filesystem::path& path, Paper& paper) {
    const queries::FamilyFile file = queries::read_family_file(path);
    if (file.expectations.empty()) {
        throw numerics::InputError(
            fmt::format("{}: there is no [[expect]] table, so nothing to verify", path.string()));
    }
    std::vector<Claim> claims;
    for (const Expectation& expected : file.expectations) {
        claims.push_back(
            {.id = fmt::format("{}.{}", file.family.name, claims.size() + 1),
             .section = "user",
             .statement = fmt::format("The profile {} is as expected at scale {} and mass {}.",
                                      file.family.description, numerics::exact_text(expected.scale),
                                      numerics::exact_text(expected.mass)),
             .method =
                 "As by `scalelaw family` and `scalelaw spectrum`, with the best parameters for that mass.",
             .run = [family = file.family, expected](const Checks& check, const Printed&, const Settings&) {
                 check_expectation(check, family, expected);
             }});
        if (!paper.emplace(claims.back().id, PaperEntry{}).second) {
            throw numerics::InputError(
                fmt::format("{}: another family is named {}", path.string(), file.family.name));
        }
    }
    return claims;
}

} // namespace scalelaw::proofs_check
