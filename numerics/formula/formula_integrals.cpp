#include "numerics/formula/formula_integrals.hpp"

#include "numerics/core/call.hpp"
#include "numerics/formula/continuation.hpp"
#include "numerics/numbers/generic.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/parallel/parallel.hpp"
#include "numerics/quadrature/classical_weight.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>

namespace scalelaw::numerics {
namespace {

/// The positive nodes of the Legendre rule on [-1, 1], with their weights.
using HalfRule = std::vector<std::array<Ball, 2>>;

/// Rules are kept, since one costs more than many sums with it.
std::shared_ptr<const HalfRule> legendre_rule(int nodes) {
    static std::mutex mutex;
    static std::map<int, std::pair<int, std::shared_ptr<const HalfRule>>> kept;
    {
        const std::scoped_lock lock(mutex);
        if (const auto& [digits, rule] = kept[nodes]; digits >= working_digits()) {
            return rule;
        }
    }
    const GaussRule on_unit = with_enough_precision(
        working_digits(), [&] { return gauss_rule(ClassicalWeight{0, Rational(0)}, nodes); });
    auto rule = std::make_shared<HalfRule>();
    for (int j = nodes / 2; j < nodes; ++j) {
        rule->push_back({Ball(2 * on_unit.nodes[j] - 1), Ball(2 * on_unit.weights[j])});
    }
    const std::scoped_lock lock(mutex);
    kept[nodes] = {working_digits(), rule};
    return rule;
}

/// Up to an even number with at most three significant bits, so that few rules are needed.
int usual_node_count(double needed) {
    const int count = std::max(2, static_cast<int>(std::ceil(needed)));
    const int step = std::max(2, (1 << std::ilogb(count)) / 4);
    return (count + step - 1) / step * step;
}

/// centre ± 2^log2_half, and how to integrate over it.
struct Part {
    Ball centre;
    long log2_half = 0;
    int nodes = 0;         ///< None if the integral is negligible.
    double log2_error = 0; ///< Of that rule, for every index.
    double log2_size = 0;  ///< Of the formula there.
};

/// exp(i·k·angle) for ascending k. Each turn widens a ball by up to √2, so it starts afresh now and then.
class Turning {
public:
    Turning(Ball angle, long bits) : angle_(std::move(angle)), bits_(bits) {}

    const Ball& at(long k) {
        constexpr int most_turns = 16;
        if (k - index_ == gap_ && ++turns_ < most_turns) {
            if (step_gap_ != gap_) {
                set(step_, step_gap_ = gap_);
            }
            acb_mul(value_.get(), value_.get(), step_.get(), bits_);
        } else {
            set(value_, k);
            turns_ = 0;
        }
        gap_ = k - std::exchange(index_, k);
        return value_;
    }

private:
    void set(Ball& result, long k) const {
        arb_mul_si(result.real(), angle_.real(), k, bits_ + 40);
        arb_sin_cos(acb_imagref(result.get()), result.real(), result.real(), bits_);
    }

    Ball angle_;
    long bits_;
    Ball value_;
    Ball step_;
    long index_ = -1;
    long gap_ = -1;
    long step_gap_ = 0;
    int turns_ = 0;
};

/// The formula as a function of t. For one thread.
class Integrand {
public:
    Integrand(const FormulaOnRange& range, const Substitution& substitution)
        : substitution_(&substitution), formula_(range), factor_(substitution.factor),
          angle_(substitution.angle.value_or(Interval(0))) {}

    Interval u_on(const Part& part) const {
        const Interval t = widen(part.centre.interval(), ldexp(Real(1), static_cast<int>(part.log2_half)));
        Interval u = substitution_->factor * (substitution_->angle ? sin(*substitution_->angle * t) : t);
        if (substitution_->within_one) {
            mpfi_intersect(u.backend().data(), u.backend().data(), span_of(-1, 1).backend().data());
        }
        return u;
    }

    const Interval& restrict_to(const Part& part) { return formula_.restrict_to(u_on(part)); }
    bool has_branches() const { return formula_.has_branches(); }

    const Ball& at(const Ball& t, long bits) {
        if (substitution_->angle) {
            acb_mul(u_.get(), t.get(), angle_.get(), bits);
            acb_sin(u_.get(), u_.get(), bits);
        }
        acb_mul(u_.get(), (substitution_->angle ? u_ : t).get(), factor_.get(), bits);
        return formula_.at(u_, bits);
    }

private:
    const Substitution* substitution_;
    Continuation formula_;
    Ball factor_;
    Ball angle_;
    Ball u_;
};

struct Partition {
    std::vector<Part> parts;
    Evidence evidence = Evidence::certified;
};

/// The n-point rule errs by at most (64/15)·M·ρ^(2-2n)/(ρ² - 1) on [-1, 1] (Trefethen 2008), and so by under
/// 8M/ρ^(2n) for ρ >= 2. A wave grows like the exponential of the ellipse's height.
void choose_rule(Part& part, Integrand& integrand, double highest_frequency, double log2_tolerance,
                 long box_bits) {
    std::map<int, double> log2_bounds;
    const auto nodes_within = [&](int log2_rho) {
        const double height =
            std::ldexp(highest_frequency, std::max<long>(-1000, part.log2_half + log2_rho - 1));
        const double bound =
            log2_size(integrand.at(ellipse_box(part.centre, part.log2_half, log2_rho), box_bits)) +
            1.443 * height + static_cast<double>(part.log2_half) + 3;
        log2_bounds[log2_rho] = bound;
        return std::max(2.0, (bound - log2_tolerance) / (2 * log2_rho));
    };
    const auto [needed, log2_rho] = cheapest_ellipse(nodes_within);
    // Beyond about this many, two halves take fewer nodes than the whole.
    if (needed <=
        std::min(part.log2_size + part.log2_half - log2_tolerance, 4.0 * working_digits()) * 0.45 + 20) {
        part.nodes = usual_node_count(needed);
        part.log2_error = log2_bounds[log2_rho] - 2.0 * log2_rho * part.nodes;
    }
}

Partition partition(const FormulaOnRange& range, const Substitution& substitution, double highest_frequency,
                    double log2_tolerance) {
    const double most_parts = 50'000 + highest_frequency;
    Integrand integrand(range, substitution);
    Partition result;
    const bool even = is_even(*range.formula);
    std::vector<Part> pending{{Ball(Interval(even ? 0.5 : 0)), even ? -1 : 0}};
    while (!pending.empty()) {
        stop_if_cancelled();
        Part part = std::move(pending.back());
        pending.pop_back();
        part.log2_size = log2_size(Ball(integrand.restrict_to(part)));
        const auto log2_length = static_cast<double>(part.log2_half + 1);
        const bool at_the_precision = -part.log2_half > working_bits() - 8;
        if (std::isinf(part.log2_size) &&
            (log2_length + range.log2_typical_size < log2_tolerance - 8 || at_the_precision)) {
            part.log2_size = range.log2_typical_size + 8;
            result.evidence = Evidence::numerical;
        }
        part.log2_error = part.log2_size + log2_length;
        if (part.log2_error > log2_tolerance && integrand.has_branches()) {
            const long box_bits = std::min(working_bits(), 50 + 4 * range.lost_digits - 3 * part.log2_half);
            choose_rule(part, integrand, highest_frequency, log2_tolerance, box_bits);
        }
        if (part.log2_error <= log2_tolerance || at_the_precision) {
            result.parts.push_back(std::move(part));
        } else if (static_cast<double>(result.parts.size()) > most_parts) {
            throw AccuracyError(
                fmt::format("the formula has too much fine detail to be integrated, as near u = {:.6g}",
                            to_double(integrand.u_on(part))));
        } else {
            for (const long side : {1, -1}) {
                Part& half = pending.emplace_back(Part{{}, part.log2_half - 1});
                arf_set_si_2exp_si(arb_midref(half.centre.real()), side, half.log2_half);
                arb_add(half.centre.real(), half.centre.real(), part.centre.real(), ARF_PREC_EXACT);
            }
        }
    }
    return result;
}

/// Nodes come in pairs about the centre, which share one wave.
void add_rule(const Part& part, Integrand& integrand, const Ball& frequency, const std::vector<long>& indices,
              double log2_tolerance, std::vector<Ball>& sums) {
    const auto rule = legendre_rule(part.nodes);
    integrand.restrict_to(part);
    const double needed = std::min(part.log2_size + part.log2_half - log2_tolerance, 1e6) + 24;
    const long wave_bits = std::clamp(static_cast<long>(needed), 30L, working_bits());
    long bits = std::min(working_bits(), wave_bits - part.log2_half);

    std::vector<Ball> local(indices.size());
    Ball offset;
    Ball t;
    Ball even;
    Ball odd;
    for (const auto& [node, weight] : *rule) {
        acb_mul_2exp_si(offset.get(), node.get(), part.log2_half);
        for (;; bits = std::min(working_bits(), 2 * bits)) {
            acb_add(t.get(), part.centre.get(), offset.get(), bits);
            acb_set(odd.get(), integrand.at(t, bits).get());
            acb_sub(t.get(), part.centre.get(), offset.get(), bits);
            const Ball& behind = integrand.at(t, bits);
            acb_add(even.get(), odd.get(), behind.get(), bits);
            acb_sub(odd.get(), odd.get(), behind.get(), bits);
            // Cancellation shows in the radius.
            if (bits == working_bits() ||
                mag_cmp_2exp_si(arb_radref(even.real()),
                                static_cast<long>(log2_tolerance) - part.log2_half) <= 0) {
                break;
            }
        }
        arb_mul(even.real(), even.real(), weight.real(), wave_bits);
        arb_mul(odd.real(), odd.real(), weight.real(), wave_bits);
        arb_mul(offset.real(), offset.real(), frequency.real(), wave_bits + 40);
        Turning wave(offset, wave_bits);
        for (std::size_t i = 0; i < indices.size(); ++i) {
            const Ball& turn = wave.at(indices[i]);
            arb_addmul(local[i].real(), even.real(), turn.real(), wave_bits);
            arb_addmul(acb_imagref(local[i].get()), odd.real(), acb_imagref(turn.get()), wave_bits);
        }
        stop_if_cancelled();
    }
    acb_mul(t.get(), part.centre.get(), frequency.get(), wave_bits + 40);
    Turning at_centre(t, wave_bits);
    for (std::size_t i = 0; i < indices.size(); ++i) {
        acb_mul_2exp_si(local[i].get(), local[i].get(), part.log2_half);
        acb_addmul(sums[i].get(), local[i].get(), at_centre.at(indices[i]).get(), working_bits());
    }
}

} // namespace

std::vector<WavePair> formula_wave_integrals(const FormulaOnRange& range, const Substitution& substitution,
                                             const Interval& frequency, const std::vector<long>& indices,
                                             const Real& tolerance) {
    const auto log2_tolerance = static_cast<double>(mpfr_get_exp(tolerance.backend().data()) - 1);
    const Partition cut =
        partition(range, substitution, to_double(magnitude(frequency * indices.back())), log2_tolerance);

    // The split does not depend on the number of threads, so neither does the rounding.
    const std::size_t tasks = cut.parts.size() * indices.size() < 16 ? 1 : cut.parts.size() < 200 ? 2 : 8;
    const auto shares = parallel_map(tasks, [&](std::size_t task) {
        Integrand integrand(range, substitution);
        const Ball omega(frequency);
        std::vector<Ball> sums(indices.size());
        for (std::size_t i = task; i < cut.parts.size(); i += tasks) {
            if (cut.parts[i].nodes > 0) {
                add_rule(cut.parts[i], integrand, omega, indices, log2_tolerance, sums);
            }
        }
        return sums;
    });
    Ball error;
    for (const Part& part : cut.parts) {
        for (auto* const side : {error.real(), acb_imagref(error.get())}) {
            arb_add_error_2exp_si(side, static_cast<long>(std::ceil(std::min(part.log2_error, 1e9))));
        }
    }

    const bool even = is_even(*range.formula);
    std::vector<WavePair> integrals;
    for (std::size_t i = 0; i < indices.size(); ++i) {
        Ball sum = error;
        for (const std::vector<Ball>& share : shares) {
            acb_add(sum.get(), sum.get(), share[i].get(), working_bits());
        }
        const Interval cosine = sum.interval() * (even ? 2 : 1);
        acb_div_onei(sum.get(), sum.get());
        integrals.push_back({{cosine, cut.evidence}, {even ? Interval(0) : sum.interval(), cut.evidence}});
    }
    return integrals;
}

} // namespace scalelaw::numerics
