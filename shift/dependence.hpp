#pragma once

#include "shift/blocks.hpp"
#include "shift/fifths.hpp"

#include <optional>
#include <string_view>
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
    explicit Dependence(const Record& record, const Fifths& sample = {});

    /// A reference that was shuffled or thinned shows less than its stream does. This gives the sample's own
    /// dependence if the reference's `blocks` do not allow for it. Shorter steps than the reference's can
    /// stand in for the evidence of the fifths, which a short sample lacks.
    std::optional<Dependence> hidden_from(const Blocks& blocks, const Fifths& sample,
                                          bool has_shorter_steps = false) const;

    /// The greatest distance at which rows are taken to be alike; 0 for independent rows.
    Eigen::Index reach() const;

    /// Whether the evidence for it is more than a rare chance could give.
    bool is_certain() const { return evidence_ > 5; }

    /// By how many of its deviations a statistic is raised if the blocks are taken to be independent.
    double bias(const Blocks& blocks) const;

private:
    void follow_neighbours(const Series& series);
    void follow_turns(const Series& series);
    void look_for_bursts(const Series& series, const Fifths& sample);

    struct Profile {
        /// The mean autocorrelation of some features, at the lags 1, 2, ...
        Eigen::ArrayXd correlation;
        double likeness; ///< That of their series.
    };

    std::vector<Profile> profiles_; ///< One for each kind of dependence that was found.
    Neighbours neighbours_;
    double evidence_ = 0;
    Eigen::Index rows_ = 0;
};

/// Blocks that are as good as independent, and give two files of these sizes enough labellings for the level.
/// Empty if there are none.
std::optional<Blocks> independent_blocks(const Dependence& dependence, Eigen::Index first_rows,
                                         Eigen::Index second_rows, double level);

/// How far apart single rows must lie to be as good as independent.
Eigen::Index independent_spacing(const Dependence& dependence);

/// Throws InputError, which starts with `shortage` and names --independent.
[[noreturn]] void refuse_dependence(const Dependence& dependence, std::string_view file, Eigen::Index rows,
                                    std::string_view shortage);

} // namespace scalelaw::shift
