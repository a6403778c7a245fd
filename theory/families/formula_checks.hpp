#pragma once

#include "numerics/formula/pieces.hpp"
#include "theory/families/leak.hpp"
#include "theory/families/sampled_spectrum.hpp"

// What interval arithmetic adds for a profile that is a formula. Samples alone can step over any detail; a
// formula can be bounded between them and beyond them.

namespace scalelaw::theory {

/// The formula of a test function, over the u that [-1,1] reaches. It must not outlive the function.
numerics::FormulaOnRange formula_of(const TestFunction& function, int lost_digits);

/// Its cancellation, singular places and jumps. Throws InputError at a pole or an undefined value.
Inspection examine_formula(const TestFunction& function);

/// About the width, in u, of the narrowest feature that is higher than that share of the centre.
double finest_detail_above(const TestFunction& function, const Inspection& inspection, double share);

/// The leak, with every part of the line that could matter beside this mass accounted for. Throws
/// DegreeOutOfReach if the profile is not integrable.
Leak formula_leak(const TestFunction& function, const Inspection& inspection, double mass);

/// How far a profile is from the polynomial through its samples.
struct Missed {
    double height = 0;
    double effect = 0; ///< About how much that moves a truncation outside the scale.
    double place = 0;  ///< The u of the greatest height.
};

/// Compares a profile with its interpolant wherever a grid is too coarse to have seen all of it: for a
/// formula on each piece with few samples, and for any compact profile at the ends of [-1,1].
class SampleGuard {
public:
    SampleGuard(const TestFunction& function, const Inspection& inspection, double mass);

    Missed missed_by(const Grid& grid, long degree) const;

private:
    const TestFunction* function_;
    int lost_digits_;
    double centre_size_ = 1;
    std::vector<numerics::Piece> pieces_;
};

} // namespace scalelaw::theory
