#include "numerics/core/elementwise.hpp"

#include "numerics/core/instruction_set.hpp"

#define HWY_DISABLED_TARGETS SCALELAW_UNUSED_TARGETS
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "numerics/core/elementwise_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace scalelaw::numerics::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Calls `step(tag, index)` on whole vectors, and then on single values.
template <class Step>
HWY_INLINE void in_vectors(std::size_t count, const Step& step) {
    const hn::ScalableTag<double> tag;
    std::size_t index = 0;
    for (; index + hn::Lanes(tag) <= count; index += hn::Lanes(tag)) {
        step(tag, index);
    }
    for (; index < count; ++index) {
        step(hn::CappedTag<double, 1>(), index);
    }
}

void roots_kernel(double* values, std::size_t count) {
    in_vectors(count, [&](auto tag, std::size_t index) HWY_ATTR {
        hn::StoreU(hn::Sqrt(hn::LoadU(tag, values + index)), tag, values + index);
    });
}

void division_kernel(double* values, const double* divisors, std::size_t count) {
    in_vectors(count, [&](auto tag, std::size_t index) HWY_ATTR {
        const auto divisor = hn::LoadU(tag, divisors + index);
        const auto quotient = hn::Div(hn::LoadU(tag, values + index), divisor);
        hn::StoreU(hn::IfThenZeroElse(hn::Eq(divisor, hn::Zero(tag)), quotient), tag, values + index);
    });
}

} // namespace scalelaw::numerics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace scalelaw::numerics {

void take_roots(std::span<double> values) {
    SCALELAW_KERNEL(roots_kernel)(values.data(), values.size());
}

void divide_by(std::span<double> values, std::span<const double> divisors) {
    SCALELAW_KERNEL(division_kernel)(values.data(), divisors.data(), values.size());
}

} // namespace scalelaw::numerics
#endif
