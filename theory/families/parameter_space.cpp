#include "theory/families/parameter_space.hpp"

#include "numerics/numbers/parse.hpp"
#include "theory/families/degree.hpp"

#include <fmt/format.h>

#include <map>

namespace scalelaw::theory {
namespace {

using numerics::to_double;

constexpr std::size_t most_free_parameters = 4;
/// An objective this far below 0 is below it on any grid.
constexpr double clearly_enough = 0.05;

/// A range that spans a decade is searched in the logarithm.
bool is_wide(double low, double high) {
    return low > 0 && high > 10 * low;
}

double share_of_range(const Parameter& parameter, double value) {
    const double low = to_double(parameter.low);
    const double high = to_double(parameter.high);
    return is_wide(low, high) ? std::log(value / low) / std::log(high / low) : (value - low) / (high - low);
}

Rational value_in_range(const Parameter& parameter, double share) {
    const double low = to_double(parameter.low);
    const double high = to_double(parameter.high);
    const double value = is_wide(low, high) ? low * std::pow(high / low, share) : std::lerp(low, high, share);
    if (parameter.whole) {
        return {std::lround(value)};
    }
    // A narrow range needs more than five digits.
    const int places =
        4 + static_cast<int>(std::clamp(std::log10(std::abs(value) / (high - low)), 0.0, 12.0));
    const Rational rounded = numerics::parse_number(fmt::format("{:.{}e}", value, places)).value().value;
    return std::clamp(rounded, parameter.low, parameter.high);
}

CubePoint lower_of(const CubePoint& a, const CubePoint& b) {
    return b.value < a.value ? b : a;
}

} // namespace

ParameterSpace::ParameterSpace(const Family& family, const Rational& scale, const Rational& mass)
    : function_{family, scale},
      // Far outside the limits a goal would overflow the families' ranges.
      parameters_(family.parameters({std::max(to_double(scale), 1e-9),
                                     std::min(-std::log(to_double(mass)), -3.0 * least_mass_exponent)})) {
    for (std::size_t i = 0; i < parameters_.size(); ++i) {
        function_.values.push_back(parameters_[i].low);
        if (parameters_[i].low != parameters_[i].high) {
            free_.push_back(i);
        }
    }
    if (free_.size() > most_free_parameters) {
        throw numerics::InputError(
            fmt::format("at most {} parameters may have ranges, not {}", most_free_parameters, free_.size()));
    }
}

const TestFunction& ParameterSpace::move_to(const Position& position) {
    for (std::size_t axis = 0; axis < dimension(); ++axis) {
        function_.values[free_[axis]] = value_in_range(parameters_[free_[axis]], position[axis]);
    }
    return function_;
}

Inspection ParameterSpace::inspection() {
    constexpr int most_allowed_for = 100; // Any more means that the profile fails there.
    const int lost_at_top = lost_digits(move_to(Position(dimension(), 1.0)));
    Inspection middle = inspect(move_to(Position(dimension(), 0.5)));
    middle.lost_digits = std::max(middle.lost_digits, lost_at_top <= most_allowed_for ? lost_at_top : 0);
    return middle;
}

ParameterSpace::Objective ParameterSpace::objective(std::function<double(const TestFunction&)> measure) {
    auto known = std::make_shared<std::map<std::vector<Rational>, double>>();
    return [this, known, measure = std::move(measure)](const Position& position) {
        const auto [entry, is_new] = known->try_emplace(move_to(position).values, HUGE_VAL);
        try {
            if (const double value = is_new ? measure(function_) : NAN; !std::isnan(value)) {
                entry->second = value;
            }
            return entry->second;
        } catch (const std::runtime_error&) {
            return HUGE_VAL;
        }
    };
}

CubePoint ParameterSpace::scan(const Objective& objective) const {
    // 7, 49, 64 or 81 points.
    const std::size_t across = dimension() <= 2 ? 7 : 7 - dimension();
    std::vector<CubePoint> lattice(static_cast<std::size_t>(std::pow(across, dimension())));
    for (std::size_t cell = 0; cell < lattice.size(); ++cell) {
        Position& position = lattice[cell].position;
        for (std::size_t rest = cell; position.size() < dimension(); rest /= across) {
            position.push_back(static_cast<double>(rest % across) / static_cast<double>(across - 1));
        }
        lattice[cell].value = objective(position);
    }
    std::ranges::stable_sort(lattice, {}, &CubePoint::value);
    CubePoint best = lattice.front();
    const std::size_t starts = dimension() * dimension();
    for (std::size_t start = 0; start < starts; ++start) {
        best = lower_of(best, numerics::nelder_mead(objective, lattice[start].position,
                                                    0.5 / static_cast<double>(across - 1),
                                                    rough_tolerance / static_cast<double>(starts)));
    }
    return best;
}

CubePoint ParameterSpace::settle(const Objective& objective, const CubePoint& start) const {
    return step_whole_values(objective, numerics::nelder_mead(objective, start.position, 2 * rough_tolerance,
                                                              1e-3 / widest_relative_range()));
}

CubePoint ParameterSpace::comb_axis(const Objective& objective, CubePoint best, std::size_t axis) const {
    // The objective is a logarithm. Its ripples are under 1 high, and 32 teeth put several on each.
    constexpr double valley_depth = 1;
    constexpr int teeth = 32;
    constexpr double promising = 0.2;
    const CubePoint start = best;
    const auto at = [&](double share) {
        Position position = start.position;
        position[axis] = std::clamp(share, 0.0, 1.0);
        return CubePoint{position, objective(position)};
    };
    const auto wall = [&](double step) {
        CubePoint point = at(start.position[axis] + step);
        while (point.value < std::max(start.value, 0.0) + valley_depth && std::abs(step) < 1) {
            point = at(start.position[axis] + (step *= 2));
        }
        return point.position[axis];
    };
    const double first_step = rough_tolerance / widest_relative_range();
    const double low = wall(-first_step);
    const double spacing = (wall(first_step) - low) / teeth;
    std::vector<CubePoint> row;
    for (int tooth = 0; tooth <= teeth; ++tooth) {
        best = lower_of(best, row.emplace_back(at(low + tooth * spacing)));
    }
    for (int tooth = 0; tooth <= teeth && best.value > -clearly_enough; ++tooth) {
        const double value = row[tooth].value;
        if (value < best.value + promising && value <= row[std::max(tooth - 1, 0)].value &&
            value < row[std::min(tooth + 1, teeth)].value + (tooth == teeth ? 1 : 0)) {
            best = lower_of(best,
                            numerics::nelder_mead(objective, row[tooth].position, spacing / 2, spacing / 64));
        }
    }
    return best;
}

CubePoint ParameterSpace::comb(const Objective& objective, const CubePoint& start) const {
    CubePoint best = settle(objective, start);
    for (std::size_t axis = 0; axis < dimension() && best.value > -clearly_enough; ++axis) {
        best = comb_axis(objective, best, axis);
    }
    return best;
}

CubePoint ParameterSpace::step_whole_values(const Objective& objective, CubePoint best) const {
    for (std::size_t axis = 0; axis < dimension(); ++axis) {
        const Parameter& parameter = parameters_[free_[axis]];
        for (int step = 1; step >= -1 && parameter.whole; step -= 2) {
            for (CubePoint next = best;; best = next) {
                const Rational value = value_in_range(parameter, best.position[axis]) + step;
                next.position[axis] = std::clamp(share_of_range(parameter, to_double(value)), 0.0, 1.0);
                if (next.value = objective(next.position); !(next.value < best.value)) {
                    break;
                }
            }
        }
    }
    return best;
}

double ParameterSpace::widest_relative_range() const {
    double widest = 1;
    for (const std::size_t index : free_) {
        const double low = to_double(parameters_[index].low);
        const double high = to_double(parameters_[index].high);
        widest = std::max(widest, low > 0 ? std::log(high / low)
                                          : (high - low) / std::abs(to_double(function_.values[index])));
    }
    return std::min(widest, 100.0);
}

std::vector<std::string> ParameterSpace::at_ends(const TestFunction& member) const {
    constexpr double margin = 0.002;
    std::vector<std::string> names;
    for (const std::size_t index : free_) {
        const Parameter& parameter = parameters_[index];
        if (member.values[index] <= value_in_range(parameter, margin) ||
            member.values[index] >= value_in_range(parameter, 1 - margin)) {
            names.push_back(parameter.name);
        }
    }
    return names;
}

} // namespace scalelaw::theory
