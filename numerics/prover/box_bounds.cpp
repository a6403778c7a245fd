#include "numerics/prover/box_bounds.hpp"

#include "numerics/numbers/bessel.hpp"
#include "numerics/numbers/generic.hpp"

#include <cmath>

namespace scalelaw::numerics {

namespace {
using Kind = Terms::Kind;

Number common_part(const Number& first, const Number& second) {
    if (first.exact() != nullptr || second.exact() != nullptr) {
        return first.exact() != nullptr ? first : second;
    }
    Interval both;
    mpfi_intersect(both.backend().data(), first.enclosure().backend().data(),
                   second.enclosure().backend().data());
    return both;
}

Bounds bounds_of_cell(const Cell& cell) {
    if (cell.is_point()) {
        return {*cell.low, {}};
    }
    return {span_of(cell.low ? enclose(*cell.low) : Interval(-HUGE_VAL),
                    cell.high ? enclose(*cell.high) : Interval(HUGE_VAL)),
            {!cell.low || *cell.low < 0, (!cell.low || *cell.low < 0) && (!cell.high || *cell.high > 0),
             !cell.high || *cell.high > 0}};
}

class Bounder {
public:
    Bounder(const Box& box, const std::vector<Anchor>& anchors) : box_(box) {
        if (!anchors.empty()) {
            expander_.emplace(box, anchors);
        }
    }

    BoxBounds all(const Terms& terms) {
        for (const Terms::Term& term : terms.all()) {
            require_domain(term);
            if (!found_.defined) {
                break;
            }
            Bounds bounds = plain(term);
            bounds.signs = bounds.signs & bounds.range.signs();
            if (expander_) {
                refine(term, bounds);
            }
            found_.terms.push_back(std::move(bounds));
        }
        found_.work = 8 * found_.terms.size() + (expander_ ? expander_->work() : 0);
        return std::move(found_);
    }

private:
    /// Of the value less a whole number.
    Signs signs_from(const Bounds& value, int level) const {
        const Signs plain = level == 0 ? value.signs : (value.range - level).signs();
        return expander_ && value.model && level != 0
                   ? plain & expander_->signs(expander_->sum(*value.model, Expander::constant(-level)))
                   : plain;
    }

    void require(const Signs& seen, const Signs& allowed) {
        const Signs bad = seen & Signs{!allowed.negative, !allowed.zero, !allowed.positive};
        const Signs good = seen & allowed;
        found_.defined = found_.defined && !bad.negative && !bad.zero && !bad.positive;
        found_.undefined = found_.undefined || (!good.negative && !good.zero && !good.positive);
    }

    void require_domain(const Terms::Term& term) {
        if (term.kind != Kind::power && term.kind != Kind::call && term.kind != Kind::bessel) {
            return;
        }
        const Bounds& x = found_.terms[term.second];
        const std::string_view name = term.kind == Kind::call ? term.function->name : "";
        if (term.kind == Kind::power) {
            const Rational& exponent = *term.value.exact();
            require(x.signs, {denominator(exponent) == 1, exponent >= 0, true});
        } else if (name == "log" || name == "acosh") {
            require(signs_from(x, name == "log" ? 0 : 1), {false, name != "log", true});
        } else if (name == "asin" || name == "acos" || name == "atanh") {
            require(signs_from(x, -1), {false, name != "atanh", true});
            require(signs_from(x, 1), {true, name != "atanh", false});
        } else if ((name == "gamma" && !x.signs.all_positive()) || term.kind == Kind::bessel) {
            found_.defined = is_bounded(plain(term).range.enclosure());
            found_.undefined =
                name == "gamma" && x.range.exact() != nullptr && denominator(*x.range.exact()) == 1;
        }
    }

    Bounds plain_call(const Terms::Term& term, const Bounds& x) const {
        const std::string_view name = term.function->name;
        if (name == "abs") {
            return {!x.signs.negative   ? x.range
                    : !x.signs.positive ? -x.range
                                        : x.range.apply(name),
                    {false, x.signs.zero, x.signs.negative || x.signs.positive}};
        }
        if (name == "sign" && (x.signs.all_positive() || x.signs.all_negative())) {
            return {x.signs.positive ? 1 : -1, {}};
        }
        const bool keeps_sign = term.function->parity == Parity::odd && name != "sin";
        const bool bounded_wave = (name == "sin" || name == "cos") && !is_bounded(x.range.enclosure());
        return {bounded_wave ? Number(span_of(Interval(-1), Interval(1))) : x.range.apply(*term.function),
                keeps_sign      ? x.signs
                : name == "exp" ? Signs{false, false, true}
                : name == "log" ? signs_from(x, 1)
                                : Signs{}};
    }

    Bounds plain(const Terms::Term& term) const {
        if (term.kind == Kind::constant || term.kind == Kind::pi) {
            return {term.kind == Kind::pi ? pi_interval() : term.value, {}};
        }
        if (term.kind == Kind::variable) {
            return bounds_of_cell(box_.at(term.first));
        }
        const Bounds& a = found_.terms[term.first];
        const Bounds& b = found_.terms[term.second];
        switch (term.kind) {
        case Kind::add:
            return {a.range + b.range, a.signs + b.signs};
        case Kind::multiply:
            return {a.range * b.range, a.signs * b.signs};
        case Kind::power: {
            const Rational& exponent = *term.value.exact();
            const bool even = denominator(exponent) == 1 && numerator(exponent) % 2 == 0;
            return {a.range.power(exponent),
                    exponent == 0 ? Signs{}
                    : even        ? Signs{false, a.signs.zero, a.signs.negative || a.signs.positive}
                                  : a.signs};
        }
        case Kind::bessel:
            return {is_bounded(a.range.enclosure()) && is_bounded(b.range.enclosure())
                        ? bessel(term.bessel, a.range.enclosure(), b.range.enclosure())
                        : Number::anything(),
                    {}};
        default:
            return plain_call(term, a);
        }
    }

    Model model_of(const Terms::Term& term) const {
        if (term.kind == Kind::variable) {
            return expander_->variable(term.first);
        }
        if (term.kind == Kind::constant || term.kind == Kind::pi || term.kind == Kind::bessel) {
            return std::nullopt;
        }
        const Bounds& x = found_.terms[term.first];
        const Expansion& a = x.model.value();
        const Expansion& b = found_.terms[term.second].model.value();
        if (term.kind != Kind::call) {
            return term.kind == Kind::add        ? expander_->sum(a, b)
                   : term.kind == Kind::multiply ? expander_->product(a, b)
                                                 : expander_->power(a, *term.value.exact());
        }
        if (term.function->name == "abs") {
            return !x.signs.negative   ? Model(a)
                   : !x.signs.positive ? expander_->product(a, Expander::constant(-1))
                                       : std::nullopt;
        }
        if (term.function->name == "floor") {
            return expander_->sum(a, Expander::constant(span_of(Interval(-1), Interval(0))));
        }
        return expander_->call(term.function->name, a);
    }

    void refine(const Terms::Term& term, Bounds& bounds) const {
        if (bounds.range.exact() == nullptr) {
            bounds.model = model_of(term);
        }
        if (bounds.model) {
            bounds.range = common_part(bounds.range, expander_->range(*bounds.model));
            bounds.signs = bounds.signs & expander_->signs(*bounds.model) & bounds.range.signs();
        } else {
            bounds.model = Expander::constant(bounds.range);
        }
    }

    const Box& box_;
    std::optional<Expander> expander_;
    BoxBounds found_;
};

} // namespace

BoxBounds bounds_on(const Terms& terms, const Box& box, const std::vector<Anchor>& anchors) {
    return Bounder(box, anchors).all(terms);
}

} // namespace scalelaw::numerics
