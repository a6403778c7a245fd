#pragma once

#include "theory/families/family.hpp"

namespace scalelaw::theory {

/// One member of a family, at one scale.
struct TestFunction {
    Family family;
    Rational scale;
    std::vector<Rational> values{};

    template <class T>
    Setting<T> setting() const {
        Setting<T> converted{numerics::number_as<T>(scale), {}};
        for (const Rational& value : values) {
            converted.values.push_back(numerics::number_as<T>(value));
        }
        return converted;
    }

    /// The profile with peak 1, as a function of u, for one thread at the present working precision.
    template <class T>
    Profile<T> profile() const;

    /// The values by name.
    std::vector<std::pair<std::string, Rational>> named_values() const;

    /// "beta = 17.5, p = 2", or nothing.
    std::string values_text() const;
};

/// Digits that one evaluation loses to cancellation, from spot checks against a higher precision.
int lost_digits(const TestFunction& function);

struct Inspection {
    double finest_detail = 1;
    int lost_digits = 0;            ///< Lost to cancellation in one evaluation.
    std::string jump{};             ///< Where and by how much the profile jumps; empty if it is continuous.
    bool algebraic_edge = false;    ///< It ends like a power of the distance to |u| = 1.
    std::vector<double> singular{}; ///< For a formula: the ends, and each u where it may not be analytic.
};

/// Throws InputError, with the cause and the place, unless the profile is finite, and not zero at the centre.
Inspection inspect(const TestFunction& function);

} // namespace scalelaw::theory
