#include "numerics/formula/continuation.hpp"

#include "numerics/formula/functions.hpp"
#include "numerics/numbers/generic.hpp"

namespace scalelaw::numerics {
namespace {

using Operation = Formula::Operation;

/// Whether the ball lies to the right of `edge`.
bool is_right_of(long edge, arb_srcptr x) {
    Ball bound;
    arb_set_si(bound.real(), edge);
    return arb_gt(x, bound.real()) != 0;
}

bool is_within_one(arb_srcptr x) {
    Ball negated;
    arb_neg(negated.real(), x);
    return is_right_of(-1, x) && is_right_of(-1, negated.real());
}

/// Poles need no test, since Arb's value at one is not finite.
bool avoids_cuts(Singular singular, const Ball& z) {
    switch (singular) {
    case Singular::at_zero:
        return arb_contains_zero(z.real()) == 0;
    case Singular::from_zero_down:
        return is_right_of(0, z.real());
    case Singular::from_minus_one_down:
        return is_right_of(-1, z.real());
    case Singular::from_one_down:
        return is_right_of(1, z.real());
    case Singular::from_one_outward:
        return is_within_one(z.real());
    case Singular::from_i_outward:
        return is_within_one(acb_imagref(z.get())) || arb_contains_zero(z.real()) == 0;
    default:
        return true;
    }
}

} // namespace

Continuation::Continuation(const FormulaOnRange& range)
    : formula_(range.formula), enclose_(range.evaluator<Interval>()), balls_(formula_->steps.size()),
      branches_(balls_.size(), Branch::constant) {
    for (std::size_t index = 0; index < balls_.size(); ++index) {
        if (!formula_->steps[index].varies) {
            balls_[index] = Ball(enclose_.values()[index]);
        }
    }
}

// What happens at an end of the cell alone changes no integral, so a sign need not be strict.
Continuation::Branch Continuation::branch_of(const Formula::Step& step) const {
    const Interval& a = enclose_.values()[step.first];
    const Interval& b = enclose_.values()[step.second];
    if (step.operation == Operation::min || step.operation == Operation::max) {
        const bool least = step.operation == Operation::min;
        return certainly_at_most(a, b)   ? (least ? Branch::first : Branch::second)
               : certainly_at_most(b, a) ? (least ? Branch::second : Branch::first)
                                         : Branch::unknown;
    }
    if (step.operation != Operation::call || step.function->in_ball != nullptr) {
        return Branch::as_written;
    }
    if (step.function->name == "abs") {
        return certainly_at_most(0, a)   ? Branch::first
               : certainly_at_most(a, 0) ? Branch::negated
                                         : Branch::unknown;
    }
    return Branch::unknown; // A step function, which is not constant here.
}

const Interval& Continuation::restrict_to(const Interval& cell) {
    const Interval& whole = enclose_(cell);
    has_branches_ = true;
    for (std::size_t index = 0; index < balls_.size(); ++index) {
        const Formula::Step& step = formula_->steps[index];
        if (step.varies) {
            const Interval& value = enclose_.values()[index];
            branches_[index] = is_point(value) ? Branch::constant : branch_of(step);
            has_branches_ = has_branches_ && branches_[index] != Branch::unknown;
            if (branches_[index] == Branch::constant) {
                balls_[index] = Ball(value);
            }
        }
    }
    return whole;
}

void Continuation::take_step(const Formula::Step& step, Ball& result, long bits) {
    const Ball& a = balls_[step.first];
    const Ball& b = balls_[step.second];
    switch (step.operation) {
    case Operation::add:
        return acb_add(result.get(), a.get(), b.get(), bits);
    case Operation::subtract:
        return acb_sub(result.get(), a.get(), b.get(), bits);
    case Operation::multiply:
        return acb_mul(result.get(), a.get(), b.get(), bits);
    case Operation::divide:
        return acb_div(result.get(), a.get(), b.get(), bits);
    case Operation::power:
        return acb_is_int(b.get()) != 0 || is_right_of(0, a.real())
                   ? acb_pow(result.get(), a.get(), b.get(), bits)
                   : acb_indeterminate(result.get());
    case Operation::bessel:
        return (acb_is_int(a.get()) != 0 && step.kind != Bessel::k) || is_right_of(0, b.real())
                   ? bessel_of_ball(step.kind, result, a, b, bits)
                   : acb_indeterminate(result.get());
    default:
        return avoids_cuts(step.function->singular, a) ? step.function->in_ball(result, a, bits)
                                                       : acb_indeterminate(result.get());
    }
}

const Ball& Continuation::at(const Ball& u, long bits) {
    for (std::size_t index = 0; index < balls_.size(); ++index) {
        const Formula::Step& step = formula_->steps[index];
        Ball& result = balls_[index];
        switch (branches_[index]) {
        case Branch::as_written:
            step.operation == Operation::variable ? acb_set(result.get(), u.get())
                                                  : take_step(step, result, bits);
            break;
        case Branch::first:
        case Branch::second:
            acb_set(result.get(), balls_[branches_[index] == Branch::first ? step.first : step.second].get());
            break;
        case Branch::negated:
            acb_neg(result.get(), balls_[step.first].get());
            break;
        case Branch::unknown:
            acb_indeterminate(result.get());
            break;
        case Branch::constant:
            continue;
        }
        // A later step could hide this, as sin or a product with 0 would.
        if (acb_is_finite(result.get()) == 0) {
            return result;
        }
    }
    return balls_.back();
}

Ball ellipse_box(const Ball& centre, long log2_half, int log2_rho) {
    const double rho = std::ldexp(1, log2_rho);
    Ball box = centre;
    for (auto* const part : {acb_realref(box.get()), acb_imagref(box.get())}) {
        mag_set_d(arb_radref(part), (rho + (part == box.real() ? 1 : -1) / rho) / 2);
        mag_mul_2exp_si(arb_radref(part), arb_radref(part), log2_half);
    }
    return box;
}

double log2_size(const Ball& ball) {
    constexpr long farthest = 1'000'000'000;
    Ball size;
    auto* const bound = arb_radref(size.real());
    acb_get_mag(bound, ball.get());
    if (acb_is_finite(ball.get()) == 0 || mag_cmp_2exp_si(bound, farthest) > 0) {
        return HUGE_VAL;
    }
    return mag_cmp_2exp_si(bound, -farthest) < 0 ? -farthest
                                                 : static_cast<double>(fmpz_get_si(MAG_EXPREF(bound)));
}

std::pair<double, int> cheapest_ellipse(const std::function<double(int)>& cost) {
    std::pair best{HUGE_VAL, 0};
    for (const int log2_rho : {1, 2, 3, 4, 6, 9, 14, 22, 36}) {
        const double next = cost(log2_rho);
        if (!(next < best.first)) {
            break;
        }
        best = {next, log2_rho};
    }
    return best;
}

} // namespace scalelaw::numerics
