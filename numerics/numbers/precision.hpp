#pragma once

#include "numerics/core/errors.hpp"

namespace scalelaw::numerics {

/// The most significant digits that a result may be asked for.
inline constexpr int max_digits = 10'000;

/// An enclosure was too wide to decide a question; a higher working precision may settle it.
class PrecisionTooLow : public AccuracyError {
public:
    using AccuracyError::AccuracyError;
};

/// Sets the decimal digits of new Real and Interval values on this thread, until the end of the scope.
class WorkingPrecision {
public:
    explicit WorkingPrecision(int digits);
    ~WorkingPrecision();
    WorkingPrecision(const WorkingPrecision&) = delete;
    WorkingPrecision& operator=(const WorkingPrecision&) = delete;

private:
    int previous_;
};

int working_digits();

/// Runs compute() at `digits` plus guard digits, and again with twice the guard each time that it throws
/// PrecisionTooLow. Gives up, with that exception, once the guard would pass `max_guard`.
template <class Compute>
auto with_enough_precision(int digits, const Compute& compute, int max_guard = 20'000) {
    for (int guard = 20;; guard *= 2) {
        try {
            const WorkingPrecision precision(digits + guard);
            return compute();
        } catch (const PrecisionTooLow&) {
            if (2 * guard > max_guard) {
                throw;
            }
        }
    }
}

} // namespace scalelaw::numerics
