#pragma once

#include "numerics/formula/formula.hpp"

#include <functional>
#include <memory>

namespace scalelaw::numerics {

/// Evaluates a formula in double, Real or Interval, at the working precision of its construction. Steps that
/// do not vary with u are taken once. It keeps the value of every step, so each thread needs its own.
template <class T>
class Evaluator {
public:
    /// The formula must outlive it.
    Evaluator(const Formula& formula, const std::vector<T>& parameters);

    /// Not a number where the formula is undefined.
    const T& operator()(const T& u);

    const std::vector<T>& values() const { return values_; }

private:
    void take_step(std::size_t index);

    const Formula* formula_;
    std::vector<T> values_;
    std::vector<std::size_t> varying_;
};

/// The formula as a function of u, for double or Real, and for one thread. Where it is 0/0 at a point, as
/// sin(u)/u is at 0, the function is its limit.
template <class T>
std::function<T(const T&)> formula_as_function(std::shared_ptr<const Formula> formula,
                                               std::vector<T> parameters);

} // namespace scalelaw::numerics
