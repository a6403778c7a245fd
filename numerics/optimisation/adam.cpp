#include "numerics/optimisation/adam.hpp"

#include "numerics/core/elementwise.hpp"
#include "numerics/core/errors.hpp"

#include <fmt/format.h>

#include <cmath>

namespace scalelaw::numerics {

Cloud minimise_by_adam(Cloud start, const Objective& objective, const AdamSettings& settings) {
    Cloud points = std::move(start);
    Cloud gradient = Cloud::Zero(points.rows(), points.cols());
    Cloud first_moment = gradient;
    Cloud second_moment = gradient;
    Cloud move = gradient;
    Cloud scale = gradient;
    const auto values_of = [](Cloud& cloud) { return std::span(cloud.data(), cloud.size()); };
    double first_bias = 1;
    double second_bias = 1;
    for (int step = 1; step <= settings.steps; ++step) {
        gradient.setZero();
        const double value = objective(points, gradient);
        first_moment = settings.first_decay * first_moment + (1 - settings.first_decay) * gradient;
        second_moment =
            settings.second_decay * second_moment + (1 - settings.second_decay) * gradient.cwiseAbs2();
        first_bias *= settings.first_decay;
        second_bias *= settings.second_decay;
        scale = second_moment * (1 / (1 - second_bias));
        take_roots(values_of(scale));
        scale.array() += settings.epsilon;
        move = settings.rate / (1 - first_bias) * first_moment;
        divide_by(values_of(move), values_of(scale));
        points -= move;
        if (!std::isfinite(value + points.sum())) {
            throw AccuracyError(fmt::format("the optimisation stopped being finite at step {}", step));
        }
    }
    return points;
}

} // namespace scalelaw::numerics
