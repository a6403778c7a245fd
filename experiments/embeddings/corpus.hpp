#pragma once

#include "numerics/random/stream.hpp"

#include <string>
#include <vector>

namespace scalelaw::experiments {

/// The points in a window of the paper's protocol.
inline constexpr Eigen::Index protocol_window = 200;
/// The dimension to which the paper reduces its embeddings.
inline constexpr Eigen::Index protocol_dimension = 9;

/// Labelled embeddings, from which windows are drawn with an equal share of each class.
class Corpus {
public:
    /// Keeps the four largest classes, ties going to the earlier, and at most 2500 evenly spaced rows of
    /// each. Throws InputError unless each has rows for two windows, and there are more than 9 columns.
    Corpus(std::string name, const numerics::Cloud& points, const std::vector<std::string>& labels);

    const std::string& name() const { return name_; }
    const numerics::Cloud& points() const { return points_; }

    /// The median pairwise distance, among up to 1000 evenly spaced points.
    double median_distance() const { return median_distance_; }

    /// The corpus on its leading principal components.
    Corpus reduced(Eigen::Index dimension = protocol_dimension) const;

    /// No row comes twice in a window, but as in the paper two windows may share rows.
    numerics::Cloud draw_window(numerics::RandomStream& random) const;

    /// Draws a window whose rows will not be drawn again.
    numerics::Cloud withdraw_window(numerics::RandomStream& random);

private:
    std::vector<std::size_t> draw_rows(numerics::RandomStream& random) const;
    void set_points(numerics::Cloud points);

    std::string name_;
    numerics::Cloud points_;
    std::vector<std::vector<std::size_t>> classes_;
    double median_distance_ = 0;
};

} // namespace scalelaw::experiments
