#include "shift/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace scalelaw::shift {

namespace {
using numerics::Cloud;

double middle_of(std::vector<double>& values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::nth_element(values.begin(), middle, values.end());
    return *middle;
}

/// Four times the median of the sizes that are not zero: 2.7 deviations of a normal law.
double usual_reach(std::vector<double> sizes) {
    std::erase(sizes, 0.0);
    return sizes.empty() ? 0 : 4 * middle_of(sizes);
}

/// Far rows are drawn in to the usual reach, so that one of them cannot claim a principal axis.
Cloud with_far_rows_drawn_in(Cloud centred) {
    std::vector<double> lengths(centred.rows());
    for (Eigen::Index row = 0; row < centred.rows(); ++row) {
        lengths[row] = centred.row(row).stableNorm();
    }
    const double reach = usual_reach(lengths);
    for (Eigen::Index row = 0; row < centred.rows(); ++row) {
        centred.row(row) *= lengths[row] > reach ? reach / lengths[row] : 1;
    }
    return centred;
}

} // namespace

ColumnScales::ColumnScales(const Cloud& points)
    : centre(points.cols()), spread(points.cols()), rows(static_cast<double>(points.rows())) {
    // Medians of so many rows are as good as those of all.
    constexpr Eigen::Index enough_rows = 128;
    const Eigen::Index step = std::max<Eigen::Index>(1, points.rows() / enough_rows);
    Eigen::RowVectorXd reach(points.cols());
    std::vector<double> values;
    for (Eigen::Index column = 0; column < points.cols(); ++column) {
        values.clear();
        for (Eigen::Index row = 0; row < points.rows(); row += step) {
            values.push_back(points(row, column));
        }
        centre(column) = middle_of(values);
        for (double& value : values) {
            value = std::abs(value - centre(column));
        }
        reach(column) = usual_reach(values);
        reach(column) = reach(column) > 0 ? reach(column)
                                          : (points.col(column).array() - centre(column)).abs().maxCoeff();
    }
    const Eigen::RowVectorXd divisor = (reach.array() > 0).select(reach, 1);
    Eigen::ArrayXd sum = Eigen::ArrayXd::Zero(points.cols());
    Eigen::ArrayXd squares = sum;
    Eigen::ArrayXd others = sum; // The number of values that are not the median.
    for (const auto& row : points.rowwise()) {
        const auto cut = ((row - centre).array() / divisor.array()).min(1).max(-1).transpose();
        sum += cut;
        squares += cut.square();
        others += (cut != 0).cast<double>();
    }
    centre.array() += reach.array() * sum.transpose() / rows;
    spread = reach.array() * (squares / rows - (sum / rows).square()).max(0).sqrt().transpose();
    // A spread that rests on a few rare values would put the next of them further out than those.
    spread.array() *= (10 * others < rows).select((1 + further_times / others.max(1)).sqrt(), 1).transpose();
}

Cloud ColumnScales::standardised(const Cloud& points) const {
    // A constant that was stored in single precision has not changed.
    const Eigen::RowVectorXd divisor =
        (spread.array() > 0).select(spread, (1e-5 * centre.array().abs()).max(1e-30));
    Cloud scaled = (points.rowwise() - centre).array().rowwise() / divisor.array();
    const Eigen::RowVectorXd most =
        (spread.array() > 0)
            .select(1e100,
                    Eigen::RowVectorXd::Constant(spread.size(), std::sqrt(rows / (1 + further_times))));
    for (auto row : scaled.rowwise()) {
        row = row.cwiseMin(most).cwiseMax(-most);
    }
    return scaled;
}

// Among many columns a few narrow ones do not matter, and a wide one must be wider to hide the rest.
bool ColumnScales::share_a_unit() const {
    std::vector<double> varying(spread.begin(), spread.end());
    std::erase(varying, 0.0);
    std::ranges::sort(varying);
    return varying.empty() ||
           varying.back() <= std::max(3.0, std::sqrt(varying.size())) * varying[varying.size() / 10];
}

Geometry::Geometry(const Cloud& points, std::optional<Eigen::Index> reduce)
    : scales_(points), standardises_(!scales_.share_a_unit()) {
    if (reduce) {
        reduction_ = numerics::PrincipalComponents(with_far_rows_drawn_in((*this)(points)), *reduce);
    }
}

Cloud Geometry::operator()(const Cloud& points) const {
    Cloud centred = standardises_ ? scales_.standardised(points) : points.rowwise() - scales_.centre;
    return reduction_ ? reduction_->project(centred) : centred;
}

} // namespace scalelaw::shift
