#pragma once

#include <Eigen/Core>
#include <algorithm>
#include <array>

namespace scalelaw::shift {

/// Exponentially weighted sums of the windows' errors, each against a baseline: the mean of the reference and
/// of the windows so far. Healthy windows thus make the reference's own error smaller.
template <class Vector>
class MovingContrasts {
public:
    /// The share of each sum that is forgotten with each window.
    static constexpr std::array<double, 2> forgetting{0.15, 0.05};

    MovingContrasts(Eigen::Index size, double reference_windows)
        : reference_windows_(reference_windows), total_(Vector::Zero(size)) {
        sums_.fill(total_);
    }

    /// `error` is a window's mean less the reference's.
    void add(const Vector& error) {
        total_ += error;
        ++windows_;
        for (std::size_t k = 0; k < forgetting.size(); ++k) {
            const double kept = 1 - forgetting[k];
            sums_[k] = kept * sums_[k] + error;
            weights_[k] = kept * weights_[k] + 1;
            squared_weights_[k] = kept * kept * squared_weights_[k] + 1;
        }
    }

    /// On a healthy stream it has the covariance of one window's mean.
    Vector contrast(std::size_t k) const {
        const double share = weights_[k] / (reference_windows_ + windows_);
        return (sums_[k] - share * total_) * (1 / std::sqrt(squared_weights_[k] - share * weights_[k]));
    }

    /// The greatest squared size of the contrasts.
    template <class Size>
    double largest(const Size& squared_size) const {
        double found = 0;
        for (std::size_t k = 0; k < forgetting.size(); ++k) {
            found = std::max<double>(found, squared_size(contrast(k)));
        }
        return found;
    }

    /// Empties the sums after an alarm. If the reference's own error could explain them, which is to say that
    /// their squared sizes against it alone are within `explained`, the windows stay in the baseline: an
    /// unlucky reference would otherwise raise the same alarm for ever. Any greater move is raised again.
    template <class Size>
    void restart(const Size& squared_size, double explained) {
        // Enough to correct the shortest reference, and few enough to be outweighed soon if they were wrong.
        constexpr double most_kept = 30;
        double kept = std::min(windows_, most_kept);
        for (std::size_t k = 0; k < forgetting.size(); ++k) {
            const double variance = squared_weights_[k] + weights_[k] * weights_[k] / reference_windows_;
            kept = squared_size(sums_[k]) > explained * variance ? 0 : kept;
            sums_[k].setZero();
        }
        total_ *= kept / std::max(windows_, 1.0);
        windows_ = kept;
        weights_.fill(0);
        squared_weights_.fill(0);
    }

private:
    double reference_windows_;
    double windows_ = 0; ///< Of the stream, in the baseline.
    Vector total_;
    std::array<Vector, forgetting.size()> sums_;
    std::array<double, forgetting.size()> weights_{};
    std::array<double, forgetting.size()> squared_weights_{};
};

} // namespace scalelaw::shift
