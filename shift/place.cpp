#include "shift/place.hpp"

#include "shift/features.hpp"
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

constexpr std::size_t most_rows = 100;
constexpr std::size_t most_places = 20;

struct Ball {
    Place place;
    Eigen::RowVectorXd centre;
};

Ball fit_ball(const numerics::Cloud& pool, const Labelling& labelling, Probe probe, double median) {
    const std::vector<std::uint8_t>& marks = labelling.marks;
    const std::uint8_t own_mark = marks[probe.point];
    const auto own_count = static_cast<double>(std::ranges::count(marks, own_mark));
    const SideCounts all{own_count, static_cast<double>(marks.size()) - own_count};

    constexpr int recentrings = 4;
    constexpr double reach_in_bandwidths = 2.5;
    Eigen::RowVectorXd centre = pool.row(static_cast<Eigen::Index>(probe.point));
    std::vector<RankedPoint> ball;
    double second_other = 0;
    for (int round = 0; round < recentrings; ++round) {
        ball.clear();
        for (std::size_t row = 0; row < marks.size(); ++row) {
            const double distance = ((pool.row(static_cast<Eigen::Index>(row)) - centre) / median).norm();
            ball.push_back({distance, row, marks[row] == own_mark});
        }
        std::ranges::stable_sort(
            ball, [](const RankedPoint& a, const RankedPoint& b) { return a.distance < b.distance; });
        int others = 0;
        const auto second =
            std::ranges::find_if(ball, [&](const RankedPoint& point) { return !point.own && ++others == 2; });
        second_other = second == ball.end() ? HUGE_VAL : second->distance;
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

    Place place{labelling.in_sample(probe.point) ? Place::Kind::excess : Place::Kind::deficit};
    place.mass = std::max(0.0, counts_of(ball).excess_over(all));
    const double radius = uniform_radius(ball, all, pool.cols());
    place.scale = radius * median;

    constexpr double rim_margin = 1.1;
    // Where the other cloud keeps well away, even the rows of a soft edge are the change's.
    const double limit = second_other > 2 * radius ? HUGE_VAL : rim_margin * radius;
    for (const RankedPoint& point : ball) {
        if (point.own && point.distance <= limit && place.rows.size() < most_rows) {
            place.rows.push_back(point.row);
        }
    }
    return {place, centre};
}

/// The sample's rows among the loneliest, as far as the labels and a break in the distances mark them off.
Place outliers_of(const LabelledPool& pool) {
    const std::vector<std::size_t> order = by_loneliness(pool.readings);
    const PoolSizes sizes = pool.labelling.sizes();
    const auto sample_size = static_cast<double>(sizes.sample_marked ? sizes.marked : sizes.unmarked);
    const double share = sample_size / static_cast<double>(order.size());
    const std::vector<double> spacings = loneliness_breaks(pool.readings, order);
    std::size_t best_size = 0;
    double best = -1;
    double own = 0;
    for (std::size_t size = 1; size <= spacings.size(); ++size) {
        const bool in_sample = pool.labelling.in_sample(order[size - 1]);
        own += in_sample ? 1 : 0;
        const double labels = outlier_evidence(own, static_cast<double>(size), share);
        if (const double evidence = labels + std::min(labels / 2, spacings[size - 1]);
            in_sample && evidence > best) {
            best = evidence;
            best_size = size;
        }
    }
    Place place{Place::Kind::outliers};
    std::copy_if(order.begin(), order.begin() + static_cast<long>(best_size), std::back_inserter(place.rows),
                 [&](std::size_t point) { return pool.labelling.in_sample(point); });
    const auto count = static_cast<double>(place.rows.size());
    place.mass = count / sample_size -
                 (static_cast<double>(best_size) - count) / (static_cast<double>(order.size()) - sample_size);
    place.scale = place.rows.empty()
                      ? 0
                      : std::sqrt(pool.readings[place.rows[place.rows.size() / 2]].nearest) * pool.median;
    place.rows.resize(std::min(place.rows.size(), most_rows));
    return place;
}

/// The evidence of every probe that no place found so far accounts for.
class OpenProbes {
public:
    explicit OpenProbes(const LabelledPool& pool)
        : pool_(pool), evidence_(observe(pool.readings, pool.labelling).evidence) {}

    Probe strongest(Eigen::Index first_band = 0) const {
        Probe best;
        for (std::size_t point = 0; point < evidence_.size(); ++point) {
            Eigen::Index band = 0;
            if (const float top = evidence_[point].tail(bandwidths_.size() - first_band).maxCoeff(&band);
                top > best.evidence) {
                best = {point, bandwidths_(first_band + band), top};
            }
        }
        return best;
    }

    /// Closes the probes that reach the ball.
    void close_around(const Ball& ball, const Probe& probe) {
        constexpr float reach_in_bandwidths = 3;
        for (std::size_t point = 0; point < evidence_.size(); ++point) {
            const double beyond =
                (pool_.points.row(static_cast<Eigen::Index>(point)) - ball.centre).stableNorm() -
                ball.place.scale;
            evidence_[point] =
                (reach_in_bandwidths * bandwidths_ >= static_cast<float>(beyond / pool_.median))
                    .select(-HUGE_VALF, evidence_[point]);
        }
        evidence_[probe.point] = -HUGE_VALF;
    }

    /// Rows that have left the cloud leave it thinner everywhere, which is no place of its own.
    void close_wide_deficits() {
        for (std::size_t point = 0; point < evidence_.size(); ++point) {
            if (!pool_.labelling.in_sample(point)) {
                evidence_[point].tail<wide_bands>() = -HUGE_VALF;
            }
        }
    }

    static constexpr Eigen::Index wide_bands = numerics::simd::bands / 2;

private:
    const LabelledPool& pool_;
    std::vector<Bands> evidence_;
    Bands bandwidths_ = probe_bandwidths();
};

} // namespace

std::string_view name_of(Place::Kind kind) {
    return kind == Place::Kind::excess ? "excess" : kind == Place::Kind::deficit ? "deficit" : "outliers";
}

std::vector<Place> locate_changes(const LabelledPool& pool, const Statistic& statistic,
                                  const Calibration& calibration, double level) {
    // Places beyond the first must pass a stricter test, so that a shift is seldom given one that is noise.
    const double strict = std::max(level / 10, calibration.least_p_value());
    const double scan_p = calibration.scan_p_value(statistic.scan);
    const double outlier_p = calibration.outlier_p_value(statistic.outliers);
    OpenProbes probes(pool);
    std::vector<Place> places;
    if (outlier_p <= strict || outlier_p <= std::min(level / 2, scan_p)) {
        places.push_back(outliers_of(pool));
        std::erase_if(places, [](const Place& place) { return place.rows.empty(); });
    }
    const bool outliers_lead = !places.empty();
    // Unless the scan is significant by itself, the change is broad, and the strongest of the fine probes is
    // only noise.
    const bool broad = !outliers_lead && scan_p > level;
    while (places.size() < most_places) {
        if (!places.empty()) {
            probes.close_wide_deficits();
        }
        const Probe probe = probes.strongest(broad ? OpenProbes::wide_bands : 0);
        if (!places.empty() && (broad || calibration.scan_p_value(probe.evidence) > strict)) {
            break;
        }
        const Ball ball = fit_ball(pool.points, pool.labelling, probe, pool.median);
        probes.close_around(ball, probe);
        places.push_back(ball.place);
    }
    if (outliers_lead && places.size() > 1 && places[1].mass > places[0].mass) {
        std::swap(places[0], places[1]);
    }
    return places;
}

} // namespace scalelaw::shift
