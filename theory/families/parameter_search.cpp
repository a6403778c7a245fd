#include "numerics/numbers/parse.hpp"
#include "numerics/optimisation/nelder_mead.hpp"
#include "theory/contrast/law.hpp"
#include "theory/families/degree.hpp"
#include "theory/families/refinement.hpp"

#include <fmt/core.h>

#include <map>

namespace scalelaw::theory {
namespace {

using numerics::CubePoint;
using numerics::to_double;
using Position = std::vector<double>;

constexpr std::size_t most_free_parameters = 4;

/// The value a share of the way through the range, which is logarithmic if it spans a decade.
Rational value_in_range(const Parameter& parameter, double share) {
    const double low = to_double(parameter.low);
    const double high = to_double(parameter.high);
    const double value =
        low > 0 && high > 10 * low ? low * std::pow(high / low, share) : std::lerp(low, high, share);
    if (parameter.whole) {
        return {std::lround(value)};
    }
    // A narrow range needs more than five digits.
    const int places =
        4 + static_cast<int>(std::clamp(std::log10(std::abs(value) / (high - low)), 0.0, 12.0));
    const Rational rounded = numerics::parse_number(fmt::format("{:.{}e}", value, places)).value().value;
    return std::clamp(rounded, parameter.low, parameter.high);
}

/// The free parameters of a family, as the unit cube.
class ParameterSpace {
public:
    ParameterSpace(const Family& family, const Rational& scale, const Rational& mass)
        : function_{family, scale},
          parameters_(family.parameters({std::max(to_double(scale), 1e-9),
                                         std::min(-std::log(to_double(mass)), -3.0 * least_mass_exponent)})) {
        for (std::size_t i = 0; i < parameters_.size(); ++i) {
            function_.values.push_back(parameters_[i].low);
            if (parameters_[i].low != parameters_[i].high) {
                free_.push_back(i);
            }
        }
        if (free_.size() > most_free_parameters) {
            throw numerics::InputError(fmt::format("at most {} parameters may have ranges, not {}",
                                                   most_free_parameters, free_.size()));
        }
    }

    std::size_t dimension() const { return free_.size(); }
    const Parameter& parameter(std::size_t axis) const { return parameters_[free_[axis]]; }
    Rational& value(std::size_t axis) { return function_.values[free_[axis]]; }
    const TestFunction& function() const { return function_; }

    /// By how many times its own size a parameter changes across the cube, from 1 to 100.
    double widest_relative_range() const {
        double widest = 1;
        for (const std::size_t index : free_) {
            const double low = to_double(parameters_[index].low);
            const double high = to_double(parameters_[index].high);
            widest = std::max(widest, low > 0 ? std::log(high / low)
                                              : (high - low) / std::abs(to_double(function_.values[index])));
        }
        return std::min(widest, 100.0);
    }

    const TestFunction& move_to(const Position& position) {
        for (std::size_t axis = 0; axis < dimension(); ++axis) {
            value(axis) = value_in_range(parameter(axis), position[axis]);
        }
        return function_;
    }

private:
    TestFunction function_;
    std::vector<Parameter> parameters_;
    std::vector<std::size_t> free_;
};

class ParameterSearch {
public:
    ParameterSearch(ParameterSpace space, const Refinement& refinement)
        : space_(std::move(space)), refinement_(refinement) {}

    TestFunction run() {
        scan();
        const std::size_t first_grid = refinement_.grid().half;
        reach_the_mass();
        // The first grid may have been too coarse to tell one valley from another.
        if (refinement_.grid().half > first_grid && refinement_.grid().digits <= double_digits) {
            scan();
        }
        // Caution about what the grid cannot see costs degree, so a finer grid may find better values.
        while (finer_grid_could_gain()) {
            double_grid();
            double_grid();
            descend(2 * rough_tolerance, rough_tolerance);
        }
        polish();
        return space_.function();
    }

private:
    static constexpr double rough_tolerance = 0.02;

    double present_merit() {
        const auto [entry, is_new] = merits_.try_emplace(space_.function().values, HUGE_VAL);
        try {
            if (is_new) {
                entry->second = refinement_.curve(space_.function()).merit();
            }
        } catch (const std::runtime_error&) {
            return HUGE_VAL; // Values at which the profile fails are passed over.
        }
        return entry->second;
    }

    void descend(double step, double tolerance) {
        const auto merit = [&](const Position& position) {
            space_.move_to(position);
            return present_merit();
        };
        best_ = numerics::nelder_mead(merit, best_.position, step, tolerance);
        space_.move_to(best_.position);
    }

    void double_grid() {
        refinement_.double_grid();
        merits_.clear();
    }

    /// Descends from the best points of a lattice, and keeps the result if it beats the best so far.
    void scan() {
        const std::size_t dimension = space_.dimension();
        const std::size_t across = dimension <= 2 ? 7 : 7 - dimension;
        std::vector<CubePoint> lattice(static_cast<std::size_t>(std::pow(across, dimension)));
        for (std::size_t cell = 0; cell < lattice.size(); ++cell) {
            Position& position = lattice[cell].position;
            for (std::size_t rest = cell; position.size() < dimension; rest /= across) {
                position.push_back(static_cast<double>(rest % across) / static_cast<double>(across - 1));
            }
            space_.move_to(position);
            lattice[cell].value = present_merit();
        }
        const auto lower = [](const CubePoint& a, const CubePoint& b) { return a.value < b.value; };
        std::stable_sort(lattice.begin(), lattice.end(), lower);
        CubePoint winner = best_.position.empty() ? lattice.front() : best_;
        for (std::size_t start = 0; start < dimension * dimension; ++start) {
            best_ = lattice[start];
            descend(1.0 / 12, rough_tolerance / static_cast<double>(dimension * dimension));
            winner = std::min(winner, best_, lower);
        }
        best_ = winner;
    }

    void reach_the_mass() {
        for (Position before;; double_grid()) {
            descend(1.0 / 12, rough_tolerance);
            const ErrorCurve curve = refinement_.curve(space_.function());
            if (curve.merit() < 2 * static_cast<double>(refinement_.grid().half)) {
                return;
            }
            // While the best values still move with the grid, nothing can be concluded from them.
            const bool settled =
                std::equal(before.begin(), before.end(), best_.position.begin(), best_.position.end(),
                           [](double a, double b) { return std::abs(a - b) < rough_tolerance / 4; });
            const bool leak_is_traded =
                curve.leak() >= refinement_.mass() && curve.uncertainty() > curve.leak() / 1000;
            if ((settled && !leak_is_traded) || refinement_.at_finest()) {
                refinement_.require_within_reach(curve);
            }
            before = best_.position;
        }
    }

    void polish() {
        // The degree changes about in proportion to a parameter, and is wanted to a fraction of one.
        const double tolerance = std::clamp(0.2 / best_.value, 1e-4, 1e-3) / space_.widest_relative_range();
        // A simplex can stall in a narrow valley, and a new one gets out.
        descend(rough_tolerance / 2, tolerance);
        for (double before = HUGE_VAL; space_.dimension() > 1 && best_.value < (1 - 1e-4) * before;) {
            before = best_.value;
            descend(4 * rough_tolerance, tolerance);
        }
        for (std::size_t axis = 0; axis < space_.dimension(); ++axis) {
            if (space_.parameter(axis).whole) {
                step_while_better(axis, 1);
                step_while_better(axis, -1);
            }
        }
    }

    void step_while_better(std::size_t axis, int step) {
        const Parameter& parameter = space_.parameter(axis);
        for (double merit = present_merit();; merit = present_merit()) {
            const Rational& next = space_.value(axis) += step;
            if (next < parameter.low || next > parameter.high || present_merit() >= merit) {
                space_.value(axis) -= step;
                return;
            }
        }
    }

    bool finer_grid_could_gain() {
        const double affordable_bandwidth = refinement_.grid().digits <= double_digits ? 4000 : 1000;
        if (refinement_.bandwidth() > affordable_bandwidth || refinement_.grid().half > (1U << 17U)) {
            return false;
        }
        const ErrorCurve curve = refinement_.curve(space_.function());
        // The allowance displaces the best values in proportion, which costs degree as its square.
        const double share = curve.allowance() / refinement_.mass();
        const bool cheap_to_check = refinement_.bandwidth() < affordable_bandwidth / 4;
        return share * share / 4 > std::max(0.1 / curve.merit(), 1e-4) || (cheap_to_check && share > 1e-3);
    }

    ParameterSpace space_;
    Refinement refinement_;
    std::map<std::vector<Rational>, double> merits_;
    CubePoint best_;
};

} // namespace

TestFunction best_member(const Family& family, const Rational& scale, const Rational& mass) {
    require_scale(scale);
    require_mass(mass);
    ParameterSpace space(family, scale, mass);
    if (space.dimension() == 0) {
        return space.function();
    }
    constexpr int most_allowed_for = 100;
    const int lost_at_top = lost_digits(space.move_to(Position(space.dimension(), 1.0)));
    Inspection inspection = inspect(space.move_to(Position(space.dimension(), 0.5)));
    if (lost_at_top <= most_allowed_for) { // Any more means that the profile fails there.
        inspection.lost_digits = std::max(inspection.lost_digits, lost_at_top);
    }
    const Refinement refinement(space.function(), mass, inspection);
    return ParameterSearch(std::move(space), refinement).run();
}

std::vector<std::string> parameters_at_range_ends(const TestFunction& function, const Rational& mass) {
    constexpr double margin = 0.002;
    const ParameterSpace space(function.family, function.scale, mass);
    const auto values = function.named_values();
    std::vector<std::string> names;
    for (std::size_t axis = 0; axis < space.dimension(); ++axis) {
        const Parameter& parameter = space.parameter(axis);
        const Rational& value = std::find_if(values.begin(), values.end(), [&](const auto& named) {
                                    return named.first == parameter.name;
                                })->second;
        if (value <= value_in_range(parameter, margin) || value >= value_in_range(parameter, 1 - margin)) {
            names.push_back(parameter.name);
        }
    }
    return names;
}

} // namespace scalelaw::theory
