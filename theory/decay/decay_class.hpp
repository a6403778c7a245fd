#pragma once

#include "theory/decay/envelope.hpp"

#include <optional>

namespace scalelaw::theory {

enum class DecayClass { algebraic, stretched_exponential, faster, undetermined };

std::string_view name_of(DecayClass decay);
std::optional<DecayClass> decay_class_named(std::string_view name);

/// The least-squares fit of A·κ^-power·exp(-constant·κ^stretch) to the envelope of the spectrum, over the
/// last five octaves of κ = k·scale that can be trusted, or failing that of a power law over the last two. It
/// describes that range, and proves nothing beyond it.
struct DecayFit {
    DecayClass decay = DecayClass::undetermined;
    double power = 0;    ///< For algebraic and stretched decay.
    double constant = 0; ///< For stretched decay.
    /// For stretched decay. If `free_stretch` is within 0.01 of a fraction with denominator at most 4, it is
    /// that fraction, and the power and the constant are fitted with it.
    double stretch = 0;
    double free_stretch = 0;
    double misfit = 0; ///< The root mean square residual of the logarithm.
    double first_frequency = 0;
    double last_frequency = 0;
    double decades = 0;
};

/// The class, and the fitted form with its range.
std::string decay_text(const DecayFit& fit);

/// `faster` means exponential decay or better. `undetermined` means that no model fits within 15%.
DecayFit fit_decay(const TrustedSpectrum& spectrum);

/// The fit over that many decades, as far as the profile's decay allows. A polynomial is `faster` without
/// one.
DecayFit decay_of(const TestFunction& function, int decades);

/// The fit on 2^14 samples, deep enough to see past the main lobe of a profile tuned to that mass.
DecayFit decay_beyond_mass(const TestFunction& function, const Rational& mass);

} // namespace scalelaw::theory
