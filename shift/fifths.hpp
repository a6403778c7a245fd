#pragma once

#include "shift/series.hpp"

#include <vector>

namespace scalelaw::shift {

/// What the order of a sample shows in its five fifths, each about its own mean. A change in one stretch
/// looks like dependence too, but only in the fifths that hold its ends.
class Fifths {
public:
    Fifths() = default;

    /// Dependence must show in all of them but the `spared` weakest. A very short sample shows none.
    Fifths(const Record& sample, std::size_t spared);

    /// Up to 10,000 of the rows, without those in clumps, which are taken for a change.
    const Record& calm_rows() const { return calm_; }

    /// Whether neighbours are alike, rows come in short bursts, or sources take turns.
    bool show_dependence() const;

    /// Whether neighbours are clearly more alike than those of another file.
    bool exceed(const Neighbours& other) const;

    /// Whether the fifths are long enough to show such bursts.
    bool hold_bursts(Eigen::Index span) const;

    /// From the median of the five, and the rows of one series that would show as much.
    double burst_evidence(Eigen::Index span) const;
    double worth_in_rows() const;

private:
    struct Part {
        Neighbours neighbours;
        Series bursts;
        bool has_turns;
    };

    bool throughout(const auto& evidence_of, double least) const;

    Record calm_;
    std::vector<Part> parts_;
    Eigen::Index rows_ = 0; ///< In each, with its clumps.
    std::size_t spared_ = 0;
};

/// The span of the shortest bursts that are looked for.
inline constexpr Eigen::Index short_burst = 5;

} // namespace scalelaw::shift
