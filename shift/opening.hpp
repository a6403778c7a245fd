#pragma once

#include "shift/series.hpp"

namespace scalelaw::shift {

/// The first rows of a stream, which show dependence that a shuffled or short reference hides. Later rows are
/// not looked at, so that a later change which comes in bursts is not taken for the stream's habit.
class Opening {
public:
    /// Whether there are now twice as many rows as when it last said so.
    bool add(const numerics::Cloud& rows) {
        if (rows.rows() > 0) {
            rows_.conservativeResize(rows_.rows() + rows.rows(), rows.cols());
            rows_.bottomRows(rows.rows()) = rows;
            windows_.resize(rows_.rows(), windows_.size());
        }
        if (rows_.rows() < 2 * examined_) {
            return false;
        }
        examined_ = rows_.rows();
        return true;
    }

    bool is_over() const { return examined_ >= 2000; }

    /// Each window is a stretch, since a move from one to the next is what the monitor is to find.
    Record record() const { return Record(rows_, windows_); }

private:
    numerics::Cloud rows_;
    std::vector<std::size_t> windows_; ///< For each row, the first row of its window.
    Eigen::Index examined_ = 1;
};

} // namespace scalelaw::shift
