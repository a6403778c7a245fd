#pragma once

#include "numerics/core/cloud.hpp"
#include "numerics/reduction/principal_components.hpp"

#include <optional>

namespace scalelaw::shift {

/// A rare value may well be commoner than it seems, so it is weighed as if it had come so many times more.
inline constexpr double further_times = 4;

/// A feature counts a value that lies further from the centre as if it lay so many spreads out.
inline constexpr double most_spreads = 4;

/// The mean and the deviation of each column, once wild values are cut off. A constant column has no spread.
struct ColumnScales {
    explicit ColumnScales(const numerics::Cloud& points);

    /// In spreads from the centres. Any other value in a constant column lies as far out as one that came
    /// once.
    numerics::Cloud standardised(const numerics::Cloud& points) const;

    /// Whether the spreads are so alike that the columns are taken to share a unit, as an embedding's do.
    bool share_a_unit() const;

    Eigen::RowVectorXd centre;
    Eigen::RowVectorXd spread;
    double rows;
};

/// The coordinates in which distances are taken. It is fitted without labels, so a test stays valid.
class Geometry {
public:
    Geometry(const numerics::Cloud& points, std::optional<Eigen::Index> reduce);

    numerics::Cloud operator()(const numerics::Cloud& points) const;

    /// Whether each column is divided by its spread.
    bool standardises() const { return standardises_; }
    const ColumnScales& scales() const { return scales_; }

private:
    ColumnScales scales_;
    bool standardises_;
    std::optional<numerics::PrincipalComponents> reduction_;
};

} // namespace scalelaw::shift
