#pragma once

#include "numerics/optimisation/nelder_mead.hpp"
#include "theory/families/test_function.hpp"

namespace scalelaw::theory {

using numerics::CubePoint;

/// The parameters of a family that have ranges, as the unit cube, and ways to look for a minimum in it.
/// Values have five significant digits.
class ParameterSpace {
public:
    using Position = std::vector<double>;
    using Objective = std::function<double(const Position&)>;

    /// Throws InputError if more than four parameters have ranges.
    ParameterSpace(const Family& family, const Rational& scale, const Rational& mass);

    std::size_t dimension() const { return free_.size(); }
    const TestFunction& function() const { return function_; }
    const TestFunction& move_to(const Position& position);

    /// That of the middle of the cube, with the digits lost at its far corner.
    Inspection inspection();

    /// Remembers its values, and is infinite where the profile fails. It must not outlive the space.
    Objective objective(std::function<double(const TestFunction&)> measure);

    /// Descends roughly from the best points of a lattice.
    CubePoint scan(const Objective& objective) const;

    /// Descends from a point near a minimum, to about 10⁻³ of each value.
    CubePoint settle(const Objective& objective, const CubePoint& start) const;

    /// Tries every ripple of the valley around `start`, and stops early at a value that is clearly negative.
    CubePoint comb(const Objective& objective, const CubePoint& start) const;

    /// Moves each whole parameter by one while that is better.
    CubePoint step_whole_values(const Objective& objective, CubePoint best) const;

    /// By how many times its own size a parameter changes across the cube, from 1 to 100.
    double widest_relative_range() const;

    /// The names of those whose value in `member` is at an end of its range.
    std::vector<std::string> at_ends(const TestFunction& member) const;

    static constexpr double rough_tolerance = 0.02;

private:
    CubePoint comb_axis(const Objective& objective, CubePoint best, std::size_t axis) const;

    TestFunction function_;
    std::vector<Parameter> parameters_;
    std::vector<std::size_t> free_;
};

} // namespace scalelaw::theory
