#include "numerics/optimisation/adam.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/core/instruction_set.hpp"

#include <fmt/format.h>

#include <cmath>

#define HWY_DISABLED_TARGETS SCALELAW_UNUSED_TARGETS
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "numerics/optimisation/adam_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <hwy/contrib/algo/transform-inl.h>

HWY_BEFORE_NAMESPACE();
namespace scalelaw::numerics::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

Cloud run_adam(Cloud points, const Objective& objective, const AdamSettings& settings) {
    const hn::ScalableTag<double> tag;
    const auto count = static_cast<std::size_t>(points.size());
    Cloud gradient = Cloud::Zero(points.rows(), points.cols());
    Cloud first_moment = gradient;
    Cloud second_moment = gradient;
    double first_bias = 1;
    double second_bias = 1;
    const auto times = [](double factor, auto values) HWY_ATTR {
        return hn::Mul(hn::Set(hn::DFromV<decltype(values)>(), factor), values);
    };
    for (int step = 1; step <= settings.steps; ++step) {
        gradient.setZero();
        const double value = objective(points, gradient);
        hn::Transform1(tag, first_moment.data(), count, gradient.data(),
                       [&, kept = settings.first_decay](auto /*tag*/, auto mean, auto slope)
                           HWY_ATTR { return hn::Add(times(kept, mean), times(1 - kept, slope)); });
        hn::Transform1(tag, second_moment.data(), count, gradient.data(),
                       [&, kept = settings.second_decay](auto /*tag*/, auto square, auto slope) HWY_ATTR {
                           return hn::Add(times(kept, square), times(1 - kept, hn::Mul(slope, slope)));
                       });
        first_bias *= settings.first_decay;
        second_bias *= settings.second_decay;
        const double rate = settings.rate / (1 - first_bias);
        const double unbiasing = 1 / (1 - second_bias);
        hn::Transform2(tag, points.data(), count, first_moment.data(), second_moment.data(),
                       [&](auto lanes, auto point, auto mean, auto square) HWY_ATTR {
                           const auto scale =
                               hn::Add(hn::Sqrt(times(unbiasing, square)), hn::Set(lanes, settings.epsilon));
                           return hn::Sub(point, hn::Div(times(rate, mean), scale));
                       });
        if (!std::isfinite(value + points.sum())) {
            throw AccuracyError(fmt::format("the optimisation stopped being finite at step {}", step));
        }
    }
    return points;
}

} // namespace scalelaw::numerics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace scalelaw::numerics {

Cloud minimise_by_adam(Cloud start, const Objective& objective, const AdamSettings& settings) {
    return SCALELAW_KERNEL(run_adam)(std::move(start), objective, settings);
}

} // namespace scalelaw::numerics
#endif
