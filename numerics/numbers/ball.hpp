#pragma once

#include "numerics/numbers/types.hpp"

// Arb became part of FLINT with FLINT 3.
#if __has_include(<flint/arb.h>)
#include <flint/acb.h>
#include <flint/acb_hypgeom.h>
#include <flint/arb.h>
#include <flint/arb_hypgeom.h>
#else
#include <acb.h>
#include <acb_hypgeom.h>
#include <arb.h>
#include <arb_hypgeom.h>
#endif

namespace scalelaw::numerics {

/// Arb's complex enclosure, a midpoint and a radius for each part. It has the special functions that MPFI
/// lacks, and shows where a function is analytic.
class Ball {
public:
    Ball() { acb_init(value_); }
    explicit Ball(const Interval& real);
    Ball(const Ball& other) : Ball() { acb_set(value_, other.value_); }
    Ball(Ball&& other) noexcept : Ball() { acb_swap(value_, other.value_); }
    Ball& operator=(Ball other) noexcept {
        acb_swap(value_, other.value_);
        return *this;
    }
    ~Ball() { acb_clear(value_); }

    acb_ptr get() { return value_; }
    acb_srcptr get() const { return value_; }
    arb_ptr real() { return acb_realref(value_); }
    arb_srcptr real() const { return acb_realref(value_); }

    /// The real part, rounded outward to the working precision; not a number unless the ball is finite.
    Interval interval() const;

private:
    acb_t value_;
};

/// The working precision, as Arb takes it.
long working_bits();

} // namespace scalelaw::numerics
