#include "theory/families/comparison.hpp"

#include "numerics/core/call.hpp"
#include "numerics/numbers/parse.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/parallel/parallel.hpp"
#include "theory/contrast/law.hpp"

#include <fmt/core.h>

namespace scalelaw::theory {
namespace {

Standing standing_of(const Family& family, const Rational& scale, const Rational& mass, Proof proof) {
    Standing standing{family.name, scale, mass, optimal_degree(scale, mass)};
    try {
        standing.found = best_degree(family, scale, mass, proof);
    } catch (const DegreeOutOfReach& error) {
        standing.why_none = error.what();
    } catch (const numerics::AccuracyError& error) {
        standing.why_none = error.what();
    }
    return standing;
}

} // namespace

long optimal_degree(const Rational& scale, const Rational& mass) {
    require_mass(mass);
    // The contrast T exceeds 1/mass just when the hidden mass 2/(1+T) is below 2·mass/(1+mass).
    const Integer degree = worst_case_degree(scale, 2 * mass / (1 + mass));
    if (degree > std::numeric_limits<int>::max()) {
        throw DegreeOutOfReach("at this scale and mass the degree of every family is far over the limit");
    }
    return degree.convert_to<long>();
}

std::vector<Standing> rank_families(const std::vector<Family>& families, const std::vector<Rational>& scales,
                                    const std::vector<Rational>& masses, Proof proof) {
    const std::size_t count = families.size() * masses.size() * scales.size();
    numerics::Progress progress("degrees", count);
    std::vector<Standing> standings = numerics::parallel_map(count, [&](std::size_t index) {
        const std::size_t cell = index / families.size();
        Standing standing = standing_of(families[index % families.size()], scales[cell / masses.size()],
                                        masses[cell % masses.size()], proof);
        progress.advance();
        return standing;
    });
    const auto fewer = [](const Standing& a, const Standing& b) {
        return a.found && (!b.found || a.found->degree < b.found->degree);
    };
    for (auto begin = standings.begin(); begin != standings.end();) {
        const auto end = begin + static_cast<long>(families.size());
        std::stable_sort(begin, end, fewer);
        for (auto standing = begin; standing != end && standing->found; ++standing) {
            standing->rank = 1 + static_cast<int>(std::lower_bound(begin, end, *standing, fewer) - begin);
        }
        begin = end;
    }
    return standings;
}

numerics::LineFit<Interval> fit_mass_exponent(const std::vector<Rational>& masses,
                                              const std::vector<long>& degrees) {
    std::vector<Interval> x;
    std::vector<Interval> y;
    for (std::size_t i = 0; i < masses.size(); ++i) {
        x.push_back(log(-log(numerics::enclose(masses[i]))));
        y.push_back(log(Interval(degrees.at(i))));
    }
    return numerics::fit_line(x, y);
}

std::optional<MassExponent> mass_exponent(const FamilyDegree& at_mass, const Rational& mass) {
    constexpr std::size_t rungs = 6;
    const auto ladder = numerics::parallel_map(rungs - 1, [&](std::size_t index) {
        const double share = static_cast<double>(index + 1) / rungs;
        const double rung = std::min(0.999, std::pow(numerics::to_double(mass), share));
        const Rational rounded = numerics::parse_number(fmt::format("{:.2e}", rung)).value().value;
        try {
            return standing_of(at_mass.function.family, at_mass.function.scale, rounded, Proof::skip);
        } catch (const numerics::InputError&) { // The best parameters for this mass give a faulty profile.
            return Standing{};
        }
    });
    MassExponent result;
    for (const Standing& rung : ladder) {
        if (rung.found) {
            result.masses.push_back(rung.mass);
            result.degrees.push_back(rung.found->degree);
        }
    }
    result.masses.push_back(mass);
    result.degrees.push_back(at_mass.degree);
    if (result.masses.size() < 3 || result.degrees.front() == result.degrees.back()) {
        return std::nullopt;
    }
    const numerics::WorkingPrecision precision(30);
    const auto fit = fit_mass_exponent(result.masses, result.degrees);
    result.exponent = numerics::to_double(fit.slope);
    result.correlation = numerics::to_double(fit.correlation);
    return result;
}

} // namespace scalelaw::theory
