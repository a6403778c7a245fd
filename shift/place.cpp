#include "shift/place.hpp"

#include <algorithm>
#include <cmath>

namespace scalelaw::shift {
namespace {

struct RankedPoint {
    double distance; ///< In units of the median, so that squares neither overflow nor vanish.
    std::size_t row;
    bool own; ///< Whether it is of the cloud that has too much here.
};

struct SideCounts {
    double own = 0;
    double other = 0;

    void add(const RankedPoint& point) { (point.own ? own : other) += 1; }

    double excess_over(const SideCounts& all) const { return own / all.own - other / all.other; }

    double log_likelihood() const {
        const auto term = [&](double count) {
            return count > 0 ? count * std::log(count / (own + other)) : 0;
        };
        return term(own) + term(other);
    }
};

/// The number of points in the ball whose labels differ most from the rest, by Kulldorff's Bernoulli
/// likelihood. Balls wider than `reach` pay for it: chance alone makes some wide ball look odd.
std::size_t likeliest_ball(const std::vector<RankedPoint>& ranked, const SideCounts& all, double reach) {
    constexpr double widening_penalty = 4;
    SideCounts inside;
    std::size_t best_size = 1;
    double best = -std::numeric_limits<double>::infinity();
    for (std::size_t size = 1; size < ranked.size(); ++size) {
        const RankedPoint& last = ranked[size - 1];
        inside.add(last);
        if (ranked[size].distance == last.distance || inside.excess_over(all) <= 0) {
            continue;
        }
        const SideCounts outside{all.own - inside.own, all.other - inside.other};
        const double likelihood = inside.log_likelihood() + outside.log_likelihood() -
                                  widening_penalty * std::log(std::max(1.0, last.distance / reach));
        if (likelihood > best) {
            best = likelihood;
            best_size = size;
        }
    }
    return best_size;
}

SideCounts counts_of(const std::vector<RankedPoint>& points) {
    SideCounts counts;
    for (const RankedPoint& point : points) {
        counts.add(point);
    }
    return counts;
}

/// From the median distance of the excess, which stray points at the rim hardly move.
double uniform_radius(const std::vector<RankedPoint>& ball, const SideCounts& all, Eigen::Index dimension) {
    const SideCounts whole = counts_of(ball);
    SideCounts inside;
    const auto middle = std::find_if(ball.begin(), ball.end() - 1, [&](const RankedPoint& point) {
        inside.add(point);
        return inside.excess_over(all) > whole.excess_over(all) / 2;
    });
    // Points lie closer to their own mean than to the true centre, by the usual factor.
    const double own_mean_factor = whole.own > 1 ? std::sqrt(whole.own / (whole.own - 1)) : 1;
    return middle->distance * own_mean_factor * std::exp2(1 / static_cast<double>(dimension));
}

} // namespace

Place locate_change(const numerics::Cloud& pool, const Labelling& labelling, StrongestProbe probe,
                    double median) {
    const std::vector<std::uint8_t>& marks = labelling.marks;
    const std::uint8_t own_mark = marks[probe.point];
    const auto own_count = static_cast<double>(std::count(marks.begin(), marks.end(), own_mark));
    const SideCounts all{own_count, static_cast<double>(marks.size()) - own_count};

    constexpr int recentrings = 4;
    constexpr double reach_in_bandwidths = 2.5;
    Eigen::RowVectorXd centre = pool.row(static_cast<Eigen::Index>(probe.point));
    std::vector<RankedPoint> ball;
    for (int round = 0; round < recentrings; ++round) {
        ball.clear();
        for (std::size_t row = 0; row < marks.size(); ++row) {
            const double distance = ((pool.row(static_cast<Eigen::Index>(row)) - centre) / median).norm();
            ball.push_back({distance, row, marks[row] == own_mark});
        }
        std::stable_sort(ball.begin(), ball.end(),
                         [](const RankedPoint& a, const RankedPoint& b) { return a.distance < b.distance; });
        ball.resize(likeliest_ball(ball, all, reach_in_bandwidths * probe.bandwidth));
        // A chance run of labels can carry the likeliest ball well past a tight change.
        const double rim = 1.5 * uniform_radius(ball, all, pool.cols());
        std::erase_if(ball, [&](const RankedPoint& point) { return point.distance > rim; });
        Eigen::RowVectorXd pull = Eigen::RowVectorXd::Zero(pool.cols());
        for (const RankedPoint& point : ball) {
            if (point.own) {
                pull += pool.row(static_cast<Eigen::Index>(point.row)) - centre;
            }
        }
        centre += pull / std::max(1.0, counts_of(ball).own);
    }

    Place place;
    place.excess = labelling.in_sample(probe.point);
    place.mass = std::max(0.0, counts_of(ball).excess_over(all));
    const double radius = uniform_radius(ball, all, pool.cols());
    place.scale = radius * median;

    constexpr std::size_t most_rows = 100;
    constexpr double rim_margin = 1.1;
    for (const RankedPoint& point : ball) {
        if (point.own && point.distance <= rim_margin * radius && place.rows.size() < most_rows) {
            place.rows.push_back(point.row);
        }
    }
    return place;
}

} // namespace scalelaw::shift
