#include "numerics/core/elementwise.hpp"

#include "numerics/core/instruction_set.hpp"

#define HWY_DISABLED_TARGETS SCALELAW_UNUSED_TARGETS
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "numerics/core/elementwise_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <hwy/contrib/algo/transform-inl.h>

HWY_BEFORE_NAMESPACE();
namespace scalelaw::numerics::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

void roots_kernel(double* values, std::size_t count) {
    hn::Transform(hn::ScalableTag<double>(), values, count,
                  [](auto /*tag*/, auto value) HWY_ATTR { return hn::Sqrt(value); });
}

void division_kernel(double* values, const double* divisors, std::size_t count) {
    hn::Transform1(hn::ScalableTag<double>(), values, count, divisors,
                   [](auto tag, auto value, auto divisor) HWY_ATTR {
                       return hn::IfThenZeroElse(hn::Eq(divisor, hn::Zero(tag)), hn::Div(value, divisor));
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
