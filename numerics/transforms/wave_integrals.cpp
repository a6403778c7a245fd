#include "numerics/transforms/wave_integrals.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/numbers/generic.hpp"
#include "numerics/parallel/parallel.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace scalelaw::numerics {
namespace {

/// The half of a piece from its middle to one end, where t = end - length·2/(1 + exp(π·sinh s)), s >= 0.
struct HalfPiece {
    Real end;
    Real length;  ///< Negative for a left half.
    double reach; ///< Terms are negligible for s beyond this.
};

/// Sums of weight·g(t)·wave(kt) over some nodes.
class WaveSums {
public:
    WaveSums(Wave wave, const std::vector<long>& indices)
        : sums(indices.size(), Real(0)), wave_(wave), indices_(&indices) {}

    /// Runs of equally spaced indices take one product a term, by the three-term recurrence.
    void add(const Real& t, const Real& term) {
        const std::vector<long>& k = *indices_;
        mass += abs(term);
        long doubled_gap = 0;
        for (std::size_t i = 0; i < k.size(); ++i) {
            const long gap = i >= 2 && k[i] - k[i - 1] == k[i - 1] - k[i - 2] ? k[i] - k[i - 1] : 0;
            if (gap == 0) {
                before_ = term * (wave_ == Wave::cosine ? cos(t * k[i]) : sin(t * k[i]));
            } else {
                if (gap != doubled_gap) {
                    twice_cosine_ = 2 * cos(t * gap);
                    doubled_gap = gap;
                }
                mpfr_mul(raw(product_), raw(twice_cosine_), raw(last_), MPFR_RNDN);
                mpfr_sub(raw(before_), raw(product_), raw(before_), MPFR_RNDN);
            }
            before_.swap(last_);
            mpfr_add(raw(sums[i]), raw(sums[i]), raw(last_), MPFR_RNDN);
        }
    }

    std::vector<Real> sums;
    Real mass = 0;

private:
    static mpfr_ptr raw(Real& x) { return x.backend().data(); }

    Wave wave_;
    const std::vector<long>* indices_;
    Real last_;
    Real before_;
    Real product_;
    Real twice_cosine_;
};

class TanhSinhRule {
public:
    TanhSinhRule(const PiecewiseFunction& g, Wave wave, const std::vector<long>& indices, int digits)
        : g_(&g), wave_(wave), indices_(&indices), total_(wave, indices),
          tolerance_(real_power(Real(10), Real(-digits))) {
        const double reach = std::asinh((digits + 5) * std::numbers::ln10 / std::numbers::pi);
        for (std::size_t i = 0; i + 1 < g.ends.size(); ++i) {
            const Real length = (g.ends[i + 1] - g.ends[i]) / 2;
            longest_ = std::max(longest_, to_double(length));
            if (!g.even || g.ends[i + 1] > 0) {
                halves_.push_back({g.ends[i + 1], length, reach});
            }
            if (!g.even || g.ends[i] >= 0) {
                halves_.push_back({g.ends[i], -length, reach});
            }
        }

        add_nodes(0, 1);
    }

    /// The largest distance between nodes.
    double spacing() const { return step_ * longest_ * std::numbers::pi / 2; }
    Real error_allowed() const { return tolerance_ * total_.mass * weight(); }

    std::vector<Real> integrals() const {
        std::vector<Real> values = total_.sums;
        for (Real& value : values) {
            value *= weight();
        }
        return values;
    }

    void halve_step() {
        step_ /= 2;
        add_nodes(1, 2);
    }

private:
    struct Batch {
        WaveSums sums;
        std::vector<double> reaches;
    };

    double weight() const { return g_->even ? 2 * step_ : step_; }

    /// Adds the nodes s = step·(first + stride·i).
    void add_batch(Batch& batch, long first, long stride) const {
        const auto g = g_->make();
        const Real pi = pi_as<Real>();
        const Real growth = exp(Real(step_ * static_cast<double>(stride)));
        const Real negligible = tolerance_ * g_->peak_width / 100'000;
        Real rising = exp(Real(step_ * static_cast<double>(first)));
        for (long node = first; step_ * static_cast<double>(node) <= farthest(); node += stride) {
            const double s = step_ * static_cast<double>(node);
            const Real falling = 1 / rising;
            const Real gap = 2 / (1 + exp(pi * (rising - falling) / 2));
            const Real slope = pi * (rising + falling) * gap * (2 - gap) / (node == 0 ? 8 : 4);
            for (std::size_t i = 0; i < halves_.size(); ++i) {
                if (s > halves_[i].reach) {
                    continue;
                }
                const Real t = halves_[i].end - halves_[i].length * gap;
                const Real term = g(t) * slope * abs(halves_[i].length);
                if (!isfinite(term)) {
                    throw AccuracyError("the function to integrate is not finite everywhere");
                }
                if (abs(term) > negligible) {
                    batch.reaches[i] = s;
                    batch.sums.add(t, term);
                }
            }
            rising *= growth;
        }
    }

    double farthest() const {
        return std::ranges::max_element(halves_,
                                        [](const auto& a, const auto& b) { return a.reach < b.reach; })
            ->reach;
    }

    void add_nodes(long first, long stride) {
        constexpr double most_nodes = 1 << 24;
        const double nodes = farthest() / step_;
        if (nodes * static_cast<double>(halves_.size()) > most_nodes) {
            throw AccuracyError(fmt::format("the quadrature does not converge on {} nodes", most_nodes));
        }
        // The split does not depend on the number of threads, so neither does the rounding.
        const long count = nodes > 2000 ? 8 : nodes > 100 ? 2 : 1;
        std::vector<Batch> batches(count, {WaveSums(wave_, *indices_), std::vector<double>(halves_.size())});
        parallel_for(batches.size(), [&](std::size_t b) {
            add_batch(batches[b], first + stride * static_cast<long>(b), stride * count);
        });
        for (const Batch& batch : batches) {
            total_.mass += batch.sums.mass;
            for (std::size_t i = 0; i < total_.sums.size(); ++i) {
                total_.sums[i] += batch.sums.sums[i];
            }
        }
        for (std::size_t i = 0; first == 0 && i < halves_.size(); ++i) {
            double reach = 0;
            for (const Batch& batch : batches) {
                reach = std::max(reach, batch.reaches[i]);
            }
            halves_[i].reach = std::min(halves_[i].reach, reach + 2 * step_);
        }
    }

    const PiecewiseFunction* g_;
    Wave wave_;
    const std::vector<long>* indices_;
    WaveSums total_;
    Real tolerance_;
    std::vector<HalfPiece> halves_;
    double longest_ = 0;
    double step_ = 1.0 / 16;
};

} // namespace

std::vector<Graded<Interval>> wave_integrals(const PiecewiseFunction& g, Wave wave,
                                             const std::vector<long>& indices, int digits) {
    if (indices.empty() || (g.even && wave == Wave::sine)) {
        return {indices.size(), Interval(0)};
    }
    TanhSinhRule rule(g, wave, indices, digits);
    // Two rules that both step over whole waves could agree by aliasing.
    while (rule.spacing() * static_cast<double>(indices.back()) > 2 * std::numbers::pi) {
        rule.halve_step();
    }
    for (std::vector<Real> coarse = rule.integrals();;) {
        rule.halve_step();
        std::vector<Real> fine = rule.integrals();
        const Real allowed = rule.error_allowed();
        if (std::equal(fine.begin(), fine.end(), coarse.begin(),
                       [&](const Real& a, const Real& b) { return abs(a - b) <= allowed; })) {
            std::vector<Graded<Interval>> results;
            results.reserve(fine.size());
            for (const Real& value : fine) {
                results.push_back(estimated(widen(enclose(value), allowed)));
            }
            return results;
        }
        coarse = std::move(fine);
    }
}

} // namespace scalelaw::numerics
