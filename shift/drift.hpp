#pragma once

#include "numerics/random/stream.hpp"
#include "shift/geometry.hpp"
#include "shift/moving_contrasts.hpp"

namespace scalelaw::shift {

/// Accumulates a slow move of the mean, or of the mean distance from the centre, from one window's mean to
/// the next.
class Drift {
public:
    struct Design {
        Eigen::Index window_rows;
        Eigen::Index block_length; ///< Both the reference and a window hold whole blocks.
        double surplus;            ///< So many rows of the reference may be worth only one of a window.
        double alarm_rate;         ///< For each healthy window.
    };

    Drift(const numerics::Cloud& reference, const Design& design, numerics::Seed seed);

    /// Takes in a window, and returns the evidence as a share of the threshold.
    double update(const numerics::Cloud& window);

    /// Drops the evidence, as after an alarm.
    void restart();

    /// The columns whose average has moved most, and by more than chance allows.
    std::vector<std::size_t> moved_columns() const;

private:
    numerics::Cloud features_of(const numerics::Cloud& points) const;
    double squared_size(const Eigen::RowVectorXd& error) const;
    void learn_from_step();
    double doubt() const;
    double find_threshold(double alarm_rate, numerics::Seed seed) const;

    ColumnScales scales_;
    Eigen::RowVectorXd mean_;
    Eigen::RowVectorXd deviation_; ///< Of a window's mean of each feature.
    Eigen::MatrixXd whitening_;    ///< Empty if the reference is too short to learn it.
    double windows_ = 0;           ///< That the reference is worth.
    double blocks_ = 0;

    // The squared length of a window's error is taken to be `unit_` times a χ² variable.
    double unit_ = 1;
    double freedom_ = 1;

    double threshold_ = 0;

    // The windows' variance over that which the reference led us to expect, learnt from the steps between
    // their errors. A slow drift hardly enters those.
    double variance_ratio_ = 1;
    double steps_ = 0;
    std::vector<Eigen::RowVectorXd> last_errors_; ///< Up to two, since the last alarm.
    MovingContrasts<Eigen::RowVectorXd> contrasts_;
};

} // namespace scalelaw::shift
