#pragma once

#include <Eigen/Core>
#include <array>

namespace scalelaw::shift {

/// Exponentially weighted sums of the windows' errors, each against the mean of the reference and of all the
/// windows since the last reset. Healthy windows thus make the reference's own error smaller.
template <class Vector>
class MovingContrasts {
public:
    /// The share of each sum that is forgotten with each window.
    static constexpr std::array<double, 2> forgetting{0.15, 0.05};

    MovingContrasts(Eigen::Index size, double reference_windows)
        : reference_windows_(reference_windows), total_(Vector::Zero(size)) {
        reset();
    }

    void reset() {
        total_.setZero();
        windows_ = reference_windows_;
        sums_.fill(total_);
        weights_.fill(0);
        squared_weights_.fill(0);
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
        const double share = weights_[k] / windows_;
        return (sums_[k] - share * total_) * (1 / std::sqrt(squared_weights_[k] - share * weights_[k]));
    }

    /// The greatest size of the contrasts.
    template <class Size>
    double largest(const Size& size) const {
        double found = 0;
        for (std::size_t k = 0; k < forgetting.size(); ++k) {
            found = std::max<double>(found, size(contrast(k)));
        }
        return found;
    }

private:
    double reference_windows_;
    double windows_ = 0;
    Vector total_;
    std::array<Vector, forgetting.size()> sums_;
    std::array<double, forgetting.size()> weights_{};
    std::array<double, forgetting.size()> squared_weights_{};
};

} // namespace scalelaw::shift
