#pragma once

#include "theory/families/error_curve.hpp"

namespace scalelaw::theory {

/// Chooses grids and precisions on the way to one mass, and says when to give up.
class Refinement {
public:
    /// Throws InputError for a mass out of range, and DegreeOutOfReach if even the optimum is over the limit.
    Refinement(const TestFunction& function, const Rational& mass, const Inspection& inspection);

    const Grid& grid() const { return grid_; }
    double mass() const { return mass_; }
    bool at_finest() const;

    /// About the largest frequency on the grid, in u.
    double bandwidth() const { return 2 * static_cast<double>(grid_.half) * scale_; }

    void double_grid();
    void add_digits();

    ErrorCurve curve(const TestFunction& function, const Leak& leak) const;
    /// For a search, with a quick estimate of the leak.
    ErrorCurve curve(const TestFunction& function) const {
        return curve(function, leak_of(function, grid_.digits));
    }

    /// Throws DegreeOutOfReach if the curve shows, or clearly forecasts, that no degree within the limit will
    /// do.
    void require_within_reach(const ErrorCurve& curve) const;

private:
    void suit_digits_to_grid();

    double scale_;
    double mass_;
    double support_share_;
    int spare_digits_;
    Grid grid_{};
};

} // namespace scalelaw::theory
