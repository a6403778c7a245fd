#include "theory/families/truncations.hpp"

#include "numerics/core/call.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/parallel/parallel.hpp"
#include "numerics/transforms/cosine_transform.hpp"

#include <Eigen/Core>

#include <bit>

namespace scalelaw::theory {
namespace {

using Eigen::ArrayXd;
using numerics::to_double;
using std::numbers::pi;

/// cos(k·angle) for k = first, first + 1, ..., by rotation, and afresh often enough that rounding cannot
/// grow.
class RisingWaves {
public:
    RisingWaves(const std::vector<double>& angles, std::size_t first)
        : angles_(Eigen::Map<const ArrayXd>(angles.data(), std::ssize(angles))), step_cos_(angles_.cos()),
          step_sin_(angles_.sin()), k_(first) {}

    const ArrayXd& next() {
        if (cos_.size() == 0 || k_ % 64 == 0) {
            cos_ = (angles_ * static_cast<double>(k_)).cos();
            sin_ = (angles_ * static_cast<double>(k_)).sin();
        } else {
            turned_ = cos_ * step_cos_ - sin_ * step_sin_;
            sin_ = sin_ * step_cos_ + cos_ * step_sin_;
            cos_.swap(turned_);
        }
        ++k_;
        return cos_;
    }

private:
    ArrayXd angles_;
    ArrayXd step_cos_;
    ArrayXd step_sin_;
    ArrayXd cos_;
    ArrayXd sin_;
    ArrayXd turned_;
    std::size_t k_;
};

/// Clenshaw's recurrence.
double precise_sum(const std::vector<Real>& coefficients, std::size_t count, double angle) {
    const Real twice_cosine = 2 * cos(Real(angle));
    Real next = 0;
    Real after = 0;
    for (std::size_t k = count - 1; k > 0; --k) {
        mpfr_fms(after.backend().data(), twice_cosine.backend().data(), next.backend().data(),
                 after.backend().data(), MPFR_RNDN);
        (after += coefficients[k]).swap(next);
    }
    return to_double(coefficients[0] + twice_cosine / 2 * next - after);
}

/// The top of the parabola through three equally spaced values, if the middle one is the highest: its offset
/// in steps, and its value.
std::pair<double, double> crest(double before, double at, double after) {
    const double bend = 2 * at - before - after;
    if (at < before || at < after || !(bend > 0)) {
        return {0, at};
    }
    const double offset = (after - before) / (2 * bend);
    return {offset, at + bend * offset * offset / 2};
}

} // namespace

AngleFrame::AngleFrame(const TestFunction& function)
    : stride(function.family.even ? 2 : 1), centre(stride == 2 ? 0 : 0.5) {
    const numerics::WorkingPrecision precision(25);
    const Interval half_turns = stride * asin(numerics::enclose(function.scale)) / numerics::pi_interval();
    // The last factor covers the rounding of centre ± reach.
    reach = mpfr_get_d(half_turns.backend().left_data(), MPFR_RNDD) - centre * DBL_EPSILON;
}

Truncations::Truncations(const TestFunction& function, double mass, const Grid& grid)
    : frame_(function), mass_(mass), digits_(grid.digits) {
    if (digits_ <= double_digits) {
        take_samples(function, grid.half, rounded_);
    } else {
        const numerics::WorkingPrecision precision(digits_);
        take_samples(function, grid.half, precise_);
        rounded_.resize(precise_.size());
        std::ranges::transform(precise_, rounded_.begin(), [](const Real& c) { return to_double(c); });
    }
    if (!std::isfinite(rounded_.front())) {
        throw numerics::AccuracyError("the profile is not finite at every point of the grid");
    }
}

template <class T>
void Truncations::take_samples(const TestFunction& function, std::size_t half, std::vector<T>& coefficients) {
    std::vector<T> samples = chebyshev_samples<T>(function, half);
    const std::size_t centre = samples.size() - half;
    const double edge = frame_.reach * static_cast<double>(samples.size());
    double highest = function.family.support == Support::compact ? 0 : -HUGE_VAL;
    double lowest = HUGE_VAL;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double value = to_double(samples[i]);
        lowest = std::min(lowest, value);
        highest = std::abs(static_cast<double>(i) - centre + 0.5) > edge ? std::max(highest, value) : highest;
    }
    if (function.family.support == Support::compact) {
        // The cell that holds an edge counts for its part inside, or a jump would move with the grid.
        constexpr double gibbs_overshoot = 0.0895;
        const Profile<T> profile = function.profile<T>();
        const auto cell = static_cast<std::size_t>(edge);
        const double share = edge - static_cast<double>(cell);
        const double u =
            std::sin(pi / 2 * (edge - share / 2) / static_cast<double>(half)) / to_double(function.scale);
        for (int side = 1; side >= (centre > 0 ? -1 : 1) && cell < half; side -= 2) {
            samples[side > 0 ? centre + cell : centre - 1 - cell] = share * profile(T(side * u));
            const double jump = to_double(profile(T(side * (1 - 0x1p-50))));
            highest = std::max(highest, jump / 2);
            lowest = std::min(lowest, -gibbs_overshoot * jump);
        }
    }
    limit_ = (highest - lowest) / (1 - lowest);
    coefficients = numerics::cosine_coefficients(std::move(samples));
    coefficients.resize(coefficients.size() / 8 + 1);
}

bool Truncations::is_outside(double angle) const {
    return angle >= 0 && angle <= pi &&
           std::abs(angle - pi * frame_.centre) >= pi * frame_.reach * (1 - 1e-12);
}

std::vector<double> Truncations::values_at(const std::vector<double>& angles, std::size_t count) const {
    if (!precise_.empty()) {
        const numerics::WorkingPrecision precision(digits_ + 10);
        return numerics::parallel_map(angles.size(),
                                      [&](std::size_t i) { return precise_sum(precise_, count, angles[i]); });
    }
    std::vector<double> values(angles.size());
    RisingWaves waves(angles, 0);
    for (std::size_t k = 0; k < count; ++k) {
        Eigen::Map<ArrayXd>(values.data(), std::ssize(values)) += rounded_[k] * waves.next();
    }
    return values;
}

double Truncations::Extremes::ratio() const {
    return centre + lowest.value > 0 ? (highest.value + lowest.value) / (centre + lowest.value) : HUGE_VAL;
}

Truncations::Extremes Truncations::extremes(std::size_t count) const {
    numerics::stop_if_cancelled();
    const std::size_t size = std::bit_ceil(std::max<std::size_t>(64, 6 * count));
    std::vector<double> values;
    if (precise_.empty()) {
        values = numerics::cosine_values<double>({rounded_.begin(), rounded_.begin() + count}, size);
    } else {
        const numerics::WorkingPrecision precision(digits_);
        const auto precise =
            numerics::cosine_values<Real>({precise_.begin(), precise_.begin() + count}, size);
        values.resize(size);
        std::ranges::transform(precise, values.begin(), [](const Real& value) { return to_double(value); });
    }

    // Just outside the scale a polynomial that has fallen by e^-L makes about L/2π turns, crowded like the
    // nodes of Chebyshev and too fast for the grid. That zone gets points of its own.
    const double fall = 2 - std::log(mass_);
    const double zone =
        std::min(fall / (4 * static_cast<double>(count)), pi * (1 - frame_.centre - frame_.reach));
    const auto steps = static_cast<int>(4 + 2 * fall);
    Extremes found{values_at({pi * frame_.centre}, count).front(), {}, {}};
    const auto consider = [&](const std::vector<double>& row, std::size_t i, bool smooth,
                              const auto& angle_at) {
        for (const int sign : {1, -1}) {
            Peak& peak = sign > 0 ? found.highest : found.lowest;
            const auto at = [&](std::size_t j) { return sign * row[std::min(j, row.size() - 1)]; };
            const auto [offset, value] =
                smooth ? crest(at(i - (i > 0 ? 1 : 0)), at(i), at(i + 1)) : std::pair(0.0, at(i));
            if (value > peak.value && (sign < 0 || is_outside(angle_at(i + offset)))) {
                peak = {angle_at(i + offset), value};
            }
        }
    };
    const auto on_grid = [&](double j) { return pi * (j + 0.5) / static_cast<double>(size); };
    for (std::size_t j = 0; j < size; ++j) {
        const double distance = std::abs(on_grid(j) - pi * frame_.centre) - pi * frame_.reach;
        consider(values, j, distance > std::max(zone, on_grid(1)), on_grid);
    }
    for (int side = 1; side >= (frame_.stride == 1 ? -1 : 1); side -= 2) {
        const auto in_zone = [&](double i) {
            return std::clamp(
                pi * frame_.centre + side * (pi * frame_.reach + zone * i * i / (steps * steps)), 0.0, pi);
        };
        std::vector<double> angles(steps + 1);
        std::ranges::generate(angles, [&, i = 0]() mutable { return in_zone(i++); });
        const std::vector<double> row = values_at(angles, count);
        for (int i = 0; i <= steps; ++i) {
            consider(row, i, i > 0 && i < steps, in_zone);
        }
    }
    return found;
}

double Truncations::detects_above(long degree) const {
    return extremes(degree / frame_.stride + 1).ratio();
}

// The ratio is not monotone, so every degree must be ruled out. Most are by a few points alone: those around
// the extremes of the last degree that failed.
std::optional<long> Truncations::least_degree(long first, long last, double level) const {
    const auto end = static_cast<std::size_t>(std::min(last, top()) / frame_.stride + 1);
    std::size_t count = (first + frame_.stride - 1) / frame_.stride + 1;
    // A series that is cut before terms so much larger than the mass rings with their size.
    const auto rings = [&](std::size_t k) {
        return k < rounded_.size() && std::abs(rounded_[k]) > 1000 * level;
    };
    while (count < end && (rings(count) || rings(count + 1))) {
        ++count;
    }
    while (count <= end) {
        const Extremes failed = extremes(count);
        if (failed.ratio() < level) {
            return frame_.stride * static_cast<long>(count - 1);
        }
        std::vector<double> angles{pi * (frame_.centre + frame_.reach)};
        for (const Peak& peak : {failed.highest, failed.lowest}) {
            for (int step = -8; step <= 8; ++step) {
                angles.push_back(peak.angle + pi / 4 * step / static_cast<double>(count));
            }
        }
        const auto outside =
            std::partition(angles.begin(), angles.end(), [&](double s) { return is_outside(s); }) -
            angles.begin();
        angles.push_back(pi * frame_.centre);
        std::vector<double> start = values_at(angles, count);
        Eigen::Map<ArrayXd> values(start.data(), std::ssize(start));
        RisingWaves waves(angles, count);
        for (bool ruled_out = true; ruled_out && count++ < end;) {
            values += rounded_[count - 1] * waves.next();
            const double ratio =
                Extremes{start.back(), {0, values.head(outside).maxCoeff()}, {0, -values.minCoeff()}}.ratio();
            ruled_out =
                ratio >= std::max(level, 1e-8 * std::min(1.0, failed.ratio())); // Below that, rounding rules.
        }
    }
    return std::nullopt;
}

std::vector<Real> Truncations::coefficients(long degree) const {
    const long count = degree / frame_.stride + 1;
    if (!precise_.empty()) {
        return {precise_.begin(), precise_.begin() + count};
    }
    const numerics::WorkingPrecision precision(18);
    return {rounded_.begin(), rounded_.begin() + count};
}

} // namespace scalelaw::theory
