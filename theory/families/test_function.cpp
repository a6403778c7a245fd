#include "theory/families/test_function.hpp"

#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/precision.hpp"
#include "theory/contrast/law.hpp"
#include "theory/families/formula_checks.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace scalelaw::theory {
namespace {

using numerics::InputError;
using numerics::to_double;

/// Jumps are sought down to the least mass, and some way below.
constexpr int edge_digits = 260;

void examine_centre_and_edges(const TestFunction& function, Inspection& inspection) {
    const numerics::WorkingPrecision precision(edge_digits + inspection.lost_digits);
    const Profile<Real> profile = function.family.in<Real>().profile(function.setting<Real>());
    const Real centre = profile(Real(0));
    if (!isfinite(centre) || centre == 0) {
        throw InputError(
            fmt::format("the profile is {} at the centre, u = 0, so it cannot be scaled to 1 there",
                        centre == 0 ? "zero" : "not finite"));
    }
    if (function.family.support != Support::compact) {
        return;
    }
    for (int side = 1; side >= (function.family.even ? 1 : -1); side -= 2) {
        const Real near = abs(profile(side * (1 - ldexp(Real(1), -360))) / centre);
        const Real nearer = abs(profile(side * (1 - ldexp(Real(1), -400))) / centre);
        if (!isfinite(nearer) || nearer > 1.05 * near + 1e-3) {
            throw InputError(fmt::format("the profile has a pole at u = {}", side));
        }
        if (nearer > 0.8 * near &&
            nearer > (function.family.known_in_double ? 1e-15 : std::pow(10.0, 20 - edge_digits))) {
            inspection.jump =
                fmt::format("the profile jumps from {} to 0 at u = {}", numerics::decimal(nearer, 3), side);
        }
        // Anything flatter than a power falls by far more than the logarithm of the distance does.
        inspection.algebraic_edge =
            inspection.algebraic_edge || (nearer > 0 && log(nearer) > 2 * log(near) - 1);
    }
}

/// For a profile that is not a formula, samples are all that there is.
void require_finite_samples(const TestFunction& function) {
    constexpr int samples = 128;
    const numerics::WorkingPrecision precision(20);
    const Profile<double> fast = function.profile<double>();
    for (int i = function.family.even ? 1 : 1 - samples; i < samples; ++i) {
        const double u = static_cast<double>(i) / samples;
        if (!std::isfinite(fast(u)) && !isfinite(function.profile<Real>()(Real(u)))) {
            throw InputError(fmt::format("the profile is not finite at u = {:.4g}", u));
        }
    }
}

} // namespace

template <class T>
Profile<T> TestFunction::profile() const {
    Profile<T> raw = family.in<T>().profile(setting<T>());
    T factor = 1 / raw(T(0));
    const bool compact = family.support == Support::compact;
    return [raw = std::move(raw), factor = std::move(factor), compact](const T& u) -> T {
        using std::abs;
        if constexpr (std::is_same_v<T, Interval>) {
            if (compact && !numerics::decide_less(abs(u), T(1))) {
                return 0;
            }
        } else if (compact && abs(u) >= 1) {
            return 0;
        }
        return raw(u) * factor;
    };
}

template Profile<double> TestFunction::profile() const;
template Profile<Real> TestFunction::profile() const;

std::vector<std::pair<std::string, Rational>> TestFunction::named_values() const {
    const std::vector<Parameter> parameters = family.parameters({0.5, 1});
    if (parameters.size() != values.size()) {
        throw InputError(
            fmt::format("{} has {} parameters, not {}", family.name, parameters.size(), values.size()));
    }
    std::vector<std::pair<std::string, Rational>> named;
    named.reserve(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        named.emplace_back(parameters[i].name, values[i]);
    }
    return named;
}

std::string TestFunction::values_text() const {
    std::vector<std::string> parts;
    for (const auto& [name, value] : named_values()) {
        parts.push_back(name + " = " + numerics::exact_text(value));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

int lost_digits(const TestFunction& function) {
    constexpr int digits_of_double = 16;
    constexpr double usual_roundoff = 20;
    const auto loss = [&](const auto& rough, int digits) {
        const numerics::WorkingPrecision precision(2 * digits + 4);
        const Profile<Real> fine = function.profile<Real>();
        double worst = 0;
        for (const double u : {1e-5, 0.013, -0.11, 0.29, -0.53, 0.78, -0.9999}) {
            const Real error = abs(fine(Real(u)) - rough(u));
            worst = isfinite(error) ? std::max(worst, to_double(log10(error)) + digits) : digits;
        }
        return static_cast<int>(std::ceil(std::max(0.0, worst - std::log10(usual_roundoff))));
    };
    // Once all digits are gone the loss cannot be read off, so it is measured again with more.
    int lost = loss(function.profile<double>(), digits_of_double);
    for (int digits = 50; lost > digits / 5 && digits <= 800; digits *= 4) {
        const numerics::WorkingPrecision precision(digits);
        const Profile<Real> rough = function.profile<Real>();
        const auto at = [&](double u) {
            const numerics::WorkingPrecision own(digits);
            return rough(Real(u));
        };
        lost = std::max(loss(at, digits), lost >= digits_of_double - 2 ? digits_of_double : 0);
        if (lost < digits - 10) {
            break;
        }
    }
    return lost;
}

Inspection inspect(const TestFunction& function) {
    require_scale(function.scale);
    const std::string values = function.values_text();
    try {
        Inspection inspection =
            function.family.formula ? examine_formula(function) : Inspection{function.family.finest_detail};
        examine_centre_and_edges(function, inspection);
        inspection.lost_digits = std::max(inspection.lost_digits, lost_digits(function));
        if (!function.family.formula) {
            require_finite_samples(function);
        }
        return inspection;
    } catch (const InputError& error) {
        throw InputError(values.empty() ? error.what() : fmt::format("with {}, {}", values, error.what()));
    }
}

} // namespace scalelaw::theory
