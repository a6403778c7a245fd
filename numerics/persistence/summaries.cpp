#include "numerics/persistence/summaries.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace scalelaw::numerics {
namespace {

/// Finds the least limit at which each bar of one diagram is either short enough to go unmatched or has a
/// partner of its own in the other, by augmenting paths under a limit that rises only when it must.
class BarCover {
public:
    BarCover(const Diagram& bars, const Diagram& partners)
        : bars_(&bars), partners_(&partners), holder_(partners.size()) {}

    double least_limit() {
        for (std::size_t bar = 0; bar < bars_->size(); ++bar) {
            while (true) {
                tried_.assign(partners_->size(), false);
                next_limit_ = never;
                if (place(bar)) {
                    break;
                }
                limit_ = next_limit_;
            }
        }
        return limit_;
    }

private:
    bool affordable(double cost) {
        if (cost > limit_) {
            next_limit_ = std::min(next_limit_, cost);
        }
        return cost <= limit_;
    }

    bool place(std::size_t index) {
        const Bar& bar = (*bars_)[index];
        if (affordable(bar.length() / 2)) {
            return true;
        }
        for (std::size_t partner = 0; partner < partners_->size(); ++partner) {
            const Bar& other = (*partners_)[partner];
            if (tried_[partner] ||
                !affordable(std::max(std::abs(bar.birth - other.birth), std::abs(bar.death - other.death)))) {
                continue;
            }
            tried_[partner] = true;
            if (!holder_[partner] || place(*holder_[partner])) {
                holder_[partner] = index;
                return true;
            }
        }
        return false;
    }

    const Diagram* bars_;
    const Diagram* partners_;
    std::vector<std::optional<std::size_t>> holder_;
    std::vector<bool> tried_;
    double limit_ = 0;
    double next_limit_ = never;
};

} // namespace

double total_persistence(const Diagram& diagram) {
    double total = 0;
    for (const Bar& bar : diagram) {
        total += bar.length();
    }
    return total;
}

double persistence_entropy(const Diagram& diagram) {
    const double total = total_persistence(diagram);
    double entropy = 0;
    for (const Bar& bar : diagram) {
        entropy -= bar.length() > 0 ? bar.length() / total * std::log(bar.length() / total) : 0;
    }
    return entropy;
}

Eigen::ArrayXd first_landscape(const Diagram& diagram, const Eigen::ArrayXd& grid) {
    Eigen::ArrayXd landscape = Eigen::ArrayXd::Zero(grid.size());
    for (const Bar& bar : diagram) {
        landscape = landscape.max((grid - bar.birth).min(bar.death - grid));
    }
    return landscape;
}

// If the long bars of each side can be matched, so can those of both at once (Mendelsohn and Dulmage 1958).
double bottleneck_distance(const Diagram& first, const Diagram& second) {
    return std::max(BarCover(first, second).least_limit(), BarCover(second, first).least_limit());
}

} // namespace scalelaw::numerics
