#include "theory/decay/growth.hpp"

#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/parse.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/parallel/parallel.hpp"
#include "theory/families/paper_degrees.hpp"

#include <fmt/ranges.h>

namespace scalelaw::theory {
namespace {

using numerics::to_double;

constexpr std::size_t fitted_rungs = 4;

bool fits(Growth& growth, GrowthForm form) {
    std::vector<double> x;
    std::vector<double> y;
    const std::size_t first = growth.masses.size() - fitted_rungs;
    for (std::size_t i = first; i < growth.masses.size(); ++i) {
        const double log_mass = -std::log(to_double(growth.masses[i]));
        x.push_back(form == GrowthForm::log_power ? std::log(log_mass) : log_mass);
        y.push_back(form == GrowthForm::affine ? growth.degrees[i] : std::log(growth.degrees[i]));
    }
    const auto line = numerics::fit_line(x, y);
    for (std::size_t i = 0; i < fitted_rungs; ++i) {
        const auto degree = static_cast<double>(growth.degrees[first + i]);
        if (std::abs(line.residuals[i]) * (form == GrowthForm::affine ? 1 : degree) > 2 + 0.015 * degree) {
            return false;
        }
    }
    growth.rate = line.slope;
    growth.offset = form == GrowthForm::affine ? line.intercept : 0;
    return true;
}

} // namespace

std::string_view name_of(GrowthForm form) {
    return std::array{"affine", "log power", "power", "undetermined"}.at(static_cast<int>(form));
}

Growth growth_of(const FamilyDegree& at_mass, const Rational& mass) {
    constexpr std::size_t rungs = 6;
    const auto ladder =
        numerics::parallel_map(rungs - 1, [&](std::size_t index) -> std::pair<Rational, long> {
            const double rung =
                std::min(0.999, std::pow(to_double(mass), static_cast<double>(index + 1) / rungs));
            const Rational rounded = numerics::parse_number(fmt::format("{:.2e}", rung)).value().value;
            try {
                return {rounded,
                        best_degree(at_mass.function.family, at_mass.function.scale, rounded, Proof::skip)
                            .degree};
            } catch (const std::runtime_error&) { // Out of reach, or the best values give a faulty profile.
                return {rounded, 0};
            }
        });
    Growth growth;
    for (const auto& [rung, degree] : ladder) {
        if (degree > 0) {
            growth.masses.push_back(rung);
            growth.degrees.push_back(degree);
        }
    }
    growth.masses.push_back(mass);
    growth.degrees.push_back(at_mass.degree);
    if (growth.masses.size() < 3 || growth.degrees.front() == growth.degrees.back()) {
        return growth;
    }
    const numerics::WorkingPrecision precision(30);
    const auto line = fit_mass_exponent(growth.masses, growth.degrees);
    growth.paper_fit = {to_double(line.slope), to_double(line.intercept), to_double(line.correlation), {}};

    // Over less than two decades, or a rise of a few steps, every form fits.
    if (growth.masses.size() >= fitted_rungs && growth.masses.end()[-fitted_rungs] >= 99 * mass &&
        growth.degrees.end()[-fitted_rungs] + 30 <= at_mass.degree) {
        for (const GrowthForm form : {GrowthForm::affine, GrowthForm::log_power, GrowthForm::power}) {
            if (fits(growth, form)) {
                growth.form = form;
                break;
            }
        }
    }
    return growth;
}

std::string growth_text(const Growth& growth) {
    const std::array forms{fmt::format("affine in log(1/f), with slope {:.3g}", growth.rate),
                           fmt::format("like log(1/f)^{:.2f}", growth.rate),
                           fmt::format("like f^-{:.2f}", growth.rate), std::string("undetermined")};
    return fmt::format("{}, from the counts {} at f = {} to {}", forms.at(static_cast<int>(growth.form)),
                       fmt::join(growth.degrees, ", "), numerics::exact_text(growth.masses.front()),
                       numerics::exact_text(growth.masses.back()));
}

} // namespace scalelaw::theory
