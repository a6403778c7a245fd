#pragma once

#include "numerics/core/cloud.hpp"

namespace scalelaw::shift {

/// The first rows of a stream, which show dependence that a shuffled or short reference hides. Later rows are
/// not looked at, so that a later change which comes in bursts is not taken for the stream's habit.
class Opening {
public:
    /// Whether there are now twice as many rows as when it last said so.
    bool add(const numerics::Cloud& rows) {
        if (rows.rows() > 0) {
            rows_.conservativeResize(rows_.rows() + rows.rows(), rows.cols());
            // A move from one window to the next is what the monitor is to find.
            rows_.bottomRows(rows.rows()) = rows.rowwise() - rows.colwise().mean();
        }
        if (rows_.rows() < 2 * examined_) {
            return false;
        }
        examined_ = rows_.rows();
        return true;
    }

    bool is_over() const { return examined_ >= 2000; }
    const numerics::Cloud& rows() const { return rows_; }

private:
    numerics::Cloud rows_;
    Eigen::Index examined_ = 1;
};

} // namespace scalelaw::shift
