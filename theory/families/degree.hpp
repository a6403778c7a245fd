#pragma once

#include "numerics/core/errors.hpp"
#include "numerics/numbers/evidence.hpp"
#include "theory/families/test_function.hpp"

// The paper's count of a test function at a mass f is the least N with Σ_{k >= N} |a_k| + leak < f, where a_k
// are its Chebyshev coefficients on [-1,1]. It proves nothing about detection: for that, see detection.hpp.

namespace scalelaw::theory {

inline constexpr long max_family_degree = 1'000'000;
inline constexpr int least_mass_exponent = -200;

/// No degree up to max_family_degree is enough.
class DegreeOutOfReach : public numerics::InputError {
public:
    using numerics::InputError::InputError;
};

/// The sharp degree for a point mass. Throws InputError for a mass below 1e-200, and DegreeOutOfReach if even
/// this is over the limit.
long sharp_family_degree(const Rational& scale, const Rational& mass);

/// Throws DegreeOutOfReach at a jump, whose coefficients have no finite sum.
void require_no_jump(const Inspection& inspection);

struct FamilyDegree {
    TestFunction function;
    long degree = 0;
    /// The same, unless decay is too slow to tell neighbours apart: then the degree lies from `at_least` to
    /// `degree`, at most 5% apart.
    long at_least = 0;
    /// Certified if every truncation and rounding error is bounded; numerical if two grids agree on it.
    numerics::Evidence evidence = numerics::Evidence::numerical;
    double leak = 0;
    std::size_t points = 0; ///< Of the finest grid.
    int digits = 0;         ///< Of its arithmetic.

    numerics::Graded<long> graded() const { return {degree, evidence}; }
};

/// "169", or "8113 to 8117".
std::string degree_text(const FamilyDegree& found);

enum class Proof { where_possible, skip };

/// Grid and precision adapt. Throws InputError for a faulty profile or a mass below 1e-200, DegreeOutOfReach,
/// or AccuracyError if the grids do not converge.
FamilyDegree degree_of(const TestFunction& function, const Rational& mass,
                       Proof proof = Proof::where_possible);

/// The member of least degree that a search over the parameters' ranges finds, and its degree.
FamilyDegree best_degree(const Family& family, const Rational& scale, const Rational& mass,
                         Proof proof = Proof::where_possible);

/// That member alone. Its values have five significant digits. The search is numerical: it scans the ranges
/// and refines the best point, for at most four free parameters.
TestFunction best_member(const Family& family, const Rational& scale, const Rational& mass);

/// The parameters that have a range for this mass, and whose value is at one of its ends.
std::vector<std::string> parameters_at_range_ends(const TestFunction& function, const Rational& mass);

} // namespace scalelaw::theory
