#pragma once

#include "numerics/numbers/generic.hpp"

#include <concepts>
#include <functional>
#include <limits>
#include <memory>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

// A family of test functions is a profile in u = x / scale, which may have parameters.
// The engine divides it by its value at the centre.

namespace scalelaw::numerics {
struct Formula;
}

namespace scalelaw::theory {

enum class Support {
    compact,    ///< Zero for |u| >= 1, where the profile is never called.
    whole_line, ///< What lies outside |u| <= 1 is the leak.
    polynomial, ///< A polynomial in x, on [-1,1] only. It supplies its own leak.
};

/// What a test function is wanted for, so that a family can suit its ranges to it.
struct Goal {
    double scale;
    double log_mass; ///< log(1 / mass).
};

/// A parameter, with the range in which its best value is sought. Equal ends fix it.
struct Parameter {
    std::string name;
    Rational low;
    Rational high;
    bool whole = false;
    /// A user may choose values strictly between these.
    double above = -std::numeric_limits<double>::infinity();
    double below = std::numeric_limits<double>::infinity();
};

/// The scale, and the values of the parameters in their order.
template <class T>
struct Setting {
    T scale;
    std::vector<T> values;
};

template <class T>
using Profile = std::function<T(const T&)>;

/// A type with a `name` and a function template `profile(setting)`, which returns a function of u for double
/// and for Real. Each thread calls `profile` for itself. These static members are optional:
///
/// - `description`, `support`, `even`: by default "", Support::compact and false.
/// - `parameters(goal)`: a vector<Parameter>.
/// - `kinks(setting)`: a vector<Real> of the u inside the support where the profile is not analytic.
/// - `tail_bound(setting, degree)`: an Interval whose upper end bounds Σ_{k >= degree} |a_k|, for peak 1.
///   With it, and a profile that takes Interval, the paper's count is certified.
/// - `detecting_values(scale, mass)`: the best values for the detecting degree, if they need no search.
/// - `leak(setting)`: the leak in closed form, for double and, to certify, for Interval.
/// - `series(setting, count)`: |a_0|, |a_2|, ... of an even profile in closed form, for the same types.
template <class F>
concept FamilyDefinition = requires(const Setting<double>& fast, const Setting<Real>& precise) {
    { F::name } -> std::convertible_to<std::string_view>;
    { F::profile(fast)(fast.scale) } -> std::convertible_to<double>;
    { F::profile(precise)(precise.scale) } -> std::convertible_to<Real>;
};

/// A family's functions in one number type. Those that it lacks are empty.
template <class T>
struct FamilyFunctions {
    std::function<Profile<T>(const Setting<T>&)> profile;
    std::function<T(const Setting<T>&)> leak;
    std::function<std::vector<T>(const Setting<T>&, std::size_t)> series;
};

/// A family as the engine sees it, whether it came from C++, a formula or a file.
struct Family {
    std::string name;
    std::string description;
    Support support = Support::compact;
    bool even = false;
    std::function<std::vector<Parameter>(const Goal&)> parameters = [](const Goal&) {
        return std::vector<Parameter>{};
    };
    std::function<std::vector<Real>(const Setting<Real>&)> kinks;
    std::function<Interval(const Setting<Interval>&, long)> tail_bound;
    std::function<std::vector<Rational>(const Rational& scale, const Rational& mass)> detecting_values;
    std::shared_ptr<const numerics::Formula> formula; ///< If there is one, it is bounded between the samples.
    double finest_detail = 1;     ///< Samples further apart than this, in u, could miss a feature.
    bool known_in_double = false; ///< Its values have no more digits than a double, even as Real.
    bool is_black_box = false;    ///< Nor can more be had of its integrals, as they can of a table's cubics.
    std::tuple<FamilyFunctions<double>, FamilyFunctions<Real>, FamilyFunctions<Interval>> functions;

    /// "kaiser-bessel: I₀(beta·√(1-u²)) - 1"
    std::string title() const { return description.empty() ? name : name + ": " + description; }

    template <class T>
    FamilyFunctions<T>& in() {
        return std::get<FamilyFunctions<T>>(functions);
    }

    template <class T>
    const FamilyFunctions<T>& in() const {
        return std::get<FamilyFunctions<T>>(functions);
    }
};

template <FamilyDefinition F, class T>
void adopt_functions(FamilyFunctions<T>& functions) {
    functions.profile = [](const Setting<T>& setting) -> Profile<T> { return F::profile(setting); };
    if constexpr (!std::is_same_v<T, Real>) {
        if constexpr (requires(Setting<T> setting) { F::leak(setting); }) {
            functions.leak = [](const Setting<T>& setting) { return F::leak(setting); };
        }
        if constexpr (requires(Setting<T> setting) { F::series(setting, 1); }) {
            functions.series = [](const Setting<T>& setting, std::size_t n) { return F::series(setting, n); };
        }
    }
}

template <FamilyDefinition F>
Family make_family() {
    Family family;
    family.name = F::name;
    adopt_functions<F>(family.in<double>());
    adopt_functions<F>(family.in<Real>());
    if constexpr (requires { F::description; }) {
        family.description = F::description;
    }
    if constexpr (requires { F::support; }) {
        family.support = F::support;
    }
    if constexpr (requires { F::even; }) {
        family.even = F::even;
    }
    if constexpr (requires { &F::parameters; }) {
        family.parameters = F::parameters;
    }
    if constexpr (requires { &F::kinks; }) {
        family.kinks = F::kinks;
    }
    if constexpr (requires { &F::detecting_values; }) {
        family.detecting_values = F::detecting_values;
    }
    if constexpr (requires { &F::tail_bound; }) {
        family.tail_bound = F::tail_bound;
        adopt_functions<F>(family.in<Interval>());
    }
    return family;
}

/// The family with one parameter held to [low, high]. Throws InputError if it has no such parameter, or
/// does not allow those values.
Family restrict_parameter(Family family, const std::string& name, const Rational& low, const Rational& high);

} // namespace scalelaw::theory
