#pragma once

#include "numerics/core/cloud.hpp"

#include <optional>
#include <string>
#include <vector>

// Rows that are near each other in a file may be alike. Whole blocks of them are then relabelled together.

namespace scalelaw::shift {

/// A statistic that is raised by this many deviations passes the 5% point 6% of the time.
inline constexpr double tolerated_bias = 0.1;

/// How alike two rows are at each distance in a file, beyond what any two rows are.
class Dependence {
public:
    /// Of independent rows.
    Dependence() = default;

    /// Learnt from rows in their order. A `sample` of the same stream can confirm what they only hint at.
    explicit Dependence(const numerics::Cloud& points, const numerics::Cloud& sample = {});

    /// The same if it shows in each fifth of the rows, but for `spared_parts` of them, and none otherwise: a
    /// change may lie in one stretch of a sample.
    static Dependence if_throughout(const numerics::Cloud& points, Eigen::Index spared_parts);

    /// The greatest distance at which rows are taken to be alike; 0 for independent rows.
    Eigen::Index reach() const;

    /// Whether the evidence for it is more than a rare chance could give.
    bool is_certain() const { return significance_ > 5; }

    /// Blocks that were chosen for this dependence stand, unless a sample's own gives them a greater bias
    /// than this.
    double overruling_bias() const { return (is_certain() ? 50 : 2) * tolerated_bias; }

    /// By how many of its deviations a statistic is raised if blocks of that length, so far apart, are taken
    /// to be independent.
    double bias(Eigen::Index length, Eigen::Index gap) const;

private:
    void follow_lags(const numerics::Cloud& points);
    void look_for_bursts(const numerics::Cloud& points, const numerics::Cloud& sample);

    struct Profile {
        /// The mean autocorrelation of some features, at the lags 1, 2, ...
        Eigen::ArrayXd correlation;

        /// Turns it into the mean product of two rows, over its deviation for unrelated rows.
        double likeness;
    };

    std::vector<Profile> profiles_; ///< One for each kind of dependence that was found.
    double significance_ = 0;
    Eigen::Index rows_ = 0;
};

/// One block of `length` rows in each `period`. The rows between blocks are not used.
struct Blocks {
    Eigen::Index length = 1;
    Eigen::Index period = 1;

    /// The rows in the blocks of a file that has so many.
    std::vector<std::size_t> rows_of(Eigen::Index rows) const;

    Eigen::Index gap() const { return period - length; }

    /// Whether two files of these sizes have enough labellings for a test at the level.
    bool allow_level(Eigen::Index first_rows, Eigen::Index second_rows, double level) const;

    bool operator==(const Blocks& other) const = default;
};

/// Blocks that are as good as independent, and give two files of these sizes enough labellings for the level.
/// Empty if there are none.
std::optional<Blocks> independent_blocks(const Dependence& dependence, Eigen::Index first_rows,
                                         Eigen::Index second_rows, double level);

/// Single rows, so far apart that they are as good as independent. Empty if so many rows hold no two of them.
std::optional<Blocks> independent_rows(const Dependence& dependence, Eigen::Index rows);

/// Throws InputError, which starts with `shortage` and names --independent.
[[noreturn]] void refuse_dependence(const Dependence& dependence, Eigen::Index rows,
                                    const std::string& shortage);

} // namespace scalelaw::shift
