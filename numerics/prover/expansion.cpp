#include "numerics/prover/expansion.hpp"

#include "numerics/prover/taylor.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace scalelaw::numerics {

namespace {

constexpr int whole_power = 12;
constexpr int highest_twelfths = 100'000;

Monomial combined(Monomial first, const Monomial& second, int sign) {
    for (std::size_t k = 0; k < first.size(); ++k) {
        first.at(k) += sign * second.at(k);
    }
    return first;
}

Monomial single(std::size_t entry, int twelfths) {
    Monomial monomial{};
    monomial.at(entry) = twelfths;
    return monomial;
}

/// Whether it stays bounded as the coordinates vanish. A power of t beats every power of its logarithm.
bool is_small(const Monomial& monomial) {
    for (std::size_t k = 0; k < monomial.size(); k += 2) {
        if (monomial.at(k) < 0 || (monomial.at(k) == 0 && monomial.at(k + 1) < 0)) {
            return false;
        }
    }
    return true;
}

std::pair<int, int> smallness(const Monomial& monomial) {
    std::pair sums{0, 0};
    for (std::size_t k = 0; k < monomial.size(); k += 2) {
        sums.first += monomial.at(k);
        sums.second += monomial.at(k + 1);
    }
    return sums;
}

Number between(const Number& low, const Number& high) {
    return span_of(low.enclosure(), high.enclosure());
}

Number from(const Rational& low) {
    return span_of(enclose(low), Interval(HUGE_VAL));
}

} // namespace

Expander::Expander(const Box& box, const std::vector<Anchor>& anchors) {
    int free = 0;
    for (std::size_t i = 0; i < box.size(); ++i) {
        const auto& [low, high] = box[i];
        const Anchor& anchor = anchors.at(i);
        const Monomial t = single(2 * i, whole_power);
        one_sided_.push_back(anchor.kind != Anchor::Kind::middle && !box[i].is_point());
        free += box[i].is_point() ? 0 : 1;
        if (box[i].is_point()) {
            variables_.push_back(constant(*low));
            coordinates_.emplace_back(0);
        } else if (anchor.kind == Anchor::Kind::middle && low && high) {
            variables_.push_back({{{}, enclose((*low + *high) / 2)}, {t, 1}});
            coordinates_.push_back(between((*low - *high) / 2, (*high - *low) / 2));
        } else if (anchor.kind == Anchor::Kind::point && low && high &&
                   (anchor.point <= *low || anchor.point >= *high)) {
            variables_.push_back(sum(constant(anchor.point), {{t, anchor.point <= *low ? 1 : -1}}));
            coordinates_.push_back(between(abs(*low - anchor.point), abs(*high - anchor.point)));
        } else if (anchor.kind == Anchor::Kind::infinity && ((low && *low > 0) || (high && *high < 0))) {
            variables_.push_back({{single(2 * i, -whole_power), low && *low > 0 ? 1 : -1}});
            coordinates_.push_back(between(low ? 1 / abs(*low) : 0, high ? 1 / abs(*high) : 0));
        } else {
            throw std::invalid_argument("the anchor does not suit its cell");
        }
    }
    // Where the two sides touch, many terms may cancel before one tells them apart.
    const bool at_an_end = std::ranges::count(one_sided_, true) > 0;
    order_ = free > 1 ? 4 : at_an_end ? 11 : 6;
    most_terms_ = free > 1 ? 15 : order_ + 1;
}

Expansion Expander::constant(const Number& value) {
    return value.is_zero() ? Expansion{} : Expansion{{{}, value}};
}

Number Expander::range(const Monomial& monomial) const {
    if (const auto known = ranges_.find(monomial); known != ranges_.end()) {
        return known->second;
    }
    Number all = 1;
    for (std::size_t i = 0; i < coordinates_.size(); ++i) {
        const Rational p(monomial.at(2 * i), whole_power);
        const Rational q(monomial.at(2 * i + 1), whole_power);
        const Number& t = coordinates_[i];
        if (p > 0 && q < 0) {
            // t^p·log(1/t)^-q rises with t as far as log(1/t) = -q/p, where it is greatest.
            const Number last = enclose(upper_end(t.enclosure()));
            const Number depth = -last.apply("log");
            all = all * between(0, (depth - Number(-q / p)).signs().all_positive()
                                       ? last.power(p) * depth.power(-q)
                                       : Number(-q / p).power(-q) * Number(q).apply("exp"));
        } else {
            all = all * t.power(p) * (q == 0 ? 1 : (-t.apply("log")).power(-q));
        }
    }
    return ranges_[monomial] = all;
}

Number Expander::range(const Expansion& model) const {
    Number total;
    for (const auto& [monomial, coefficient] : model) {
        total = total + coefficient * range(monomial);
    }
    return total;
}

Expansion Expander::shortened(Expansion terms, std::size_t most) const {
    std::ranges::sort(terms, {},
                      [](const auto& term) { return std::pair(smallness(term.first), term.first); });
    Expansion merged;
    for (auto& term : terms) {
        if (!merged.empty() && merged.back().first == term.first) {
            merged.back().second = merged.back().second + term.second;
        } else {
            merged.push_back(std::move(term));
        }
    }
    std::erase_if(merged, [](const auto& term) { return term.second.is_zero(); });
    // A term past the limit joins the last one that outweighs it, with the range of their quotient. For a
    // sign, the first such term is the surer host.
    Expansion kept;
    for (auto& term : merged) {
        const auto outweighs = [&](const auto& other) {
            return is_small(combined(term.first, other.first, -1));
        };
        const auto last =
            kept.size() < most ? kept.rend() : std::find_if(kept.rbegin(), kept.rend(), outweighs);
        if (last == kept.rend()) {
            kept.push_back(std::move(term));
            continue;
        }
        auto& host = most == 1 ? *std::ranges::find_if(kept, outweighs) : *last;
        host.second = host.second + term.second * range(combined(term.first, host.first, -1));
    }
    return kept;
}

Expansion Expander::sum(const Expansion& first, const Expansion& second) const {
    Expansion terms = first;
    terms.insert(terms.end(), second.begin(), second.end());
    return shortened(std::move(terms), most_terms_);
}

Model Expander::product(const Expansion& first, const Expansion& second) const {
    constexpr std::size_t most_products = 2500;
    if (first.size() * second.size() > most_products) {
        return std::nullopt;
    }
    Expansion terms;
    terms.reserve(first.size() * second.size());
    for (const auto& [left, a] : first) {
        for (const auto& [right, b] : second) {
            terms.emplace_back(combined(left, right, 1), a * b);
            if (std::ranges::any_of(terms.back().first,
                                    [](int entry) { return std::abs(entry) > highest_twelfths; })) {
                return std::nullopt;
            }
        }
    }
    work_ += terms.size();
    return shortened(std::move(terms), most_terms_);
}

std::pair<Monomial, Expansion> Expander::factored(const Expansion& model) const {
    Monomial lead{};
    for (std::size_t i = 0; i < one_sided_.size() && !model.empty(); ++i) {
        const auto powers = [i](const auto& term) {
            return std::pair(term.first.at(2 * i), term.first.at(2 * i + 1));
        };
        if (one_sided_[i]) {
            std::tie(lead.at(2 * i), lead.at(2 * i + 1)) =
                powers(*std::ranges::min_element(model, {}, powers));
        }
    }
    Expansion rest = model;
    for (auto& term : rest) {
        term.first = combined(term.first, lead, -1);
    }
    return {lead, rest};
}

Signs Expander::signs(const Expansion& model) const {
    return signs_by_terms(model) & signs_by_terms(shortened(model, 1)) &
           range(factored(model).second).signs();
}

Signs Expander::signs_by_terms(const Expansion& model) const {
    Signs termwise{false, true, false};
    for (const auto& [monomial, coefficient] : model) {
        Signs own = coefficient.signs();
        for (std::size_t i = 0; i < one_sided_.size(); ++i) {
            if (const int p = monomial.at(2 * i); !one_sided_[i] && p != 0) {
                own = own * Signs{p % (2 * whole_power) != 0, true, true};
            }
        }
        termwise = termwise + own;
    }
    return termwise;
}

// Taylor's theorem about the constant term, with Lagrange's remainder over the whole range.
Model Expander::composed(const Expansion& inner,
                         const std::function<std::vector<Number>(const Number&)>& coefficients_at) const {
    constexpr std::size_t cost_of_the_coefficients = 150;
    work_ += cost_of_the_coefficients;
    Expansion rest = inner;
    Number centre;
    if (const auto found = std::ranges::find(rest, Monomial{}, &Expansion::value_type::first);
        found != rest.end()) {
        centre = found->second;
        rest.erase(found);
    }
    const Number whole = between(centre, centre + range(rest));
    const std::vector<Number> wide =
        is_bounded(whole.enclosure()) ? coefficients_at(whole) : std::vector<Number>{};
    if (wide.empty() || !is_bounded(wide.back().enclosure())) {
        return std::nullopt;
    }
    const std::vector<Number> narrow = coefficients_at(centre);
    Model result = constant(wide.back());
    for (std::size_t k = narrow.size() - 1; k-- > 0 && result;) {
        result = product(*result, rest);
        if (result) {
            result = sum(*result, constant(narrow.at(k)));
        }
    }
    return narrow.empty() ? std::nullopt : result;
}

Model Expander::power(const Expansion& base, const Rational& exponent) const {
    const bool whole = denominator(exponent) == 1;
    if (whole && exponent >= 0 && exponent <= 64) {
        if (exponent < 2) {
            return exponent == 0 ? constant(1) : base;
        }
        const Model half = power(base, Rational(numerator(exponent) / 2));
        const Model square = half ? product(*half, *half) : half;
        return square && numerator(exponent) % 2 == 1 ? product(*square, base) : square;
    }
    auto [lead, rest] = factored(base);
    for (int& entry : lead) {
        const Rational raised = entry * exponent;
        if (denominator(raised) != 1 || abs(raised) > highest_twelfths) {
            return std::nullopt;
        }
        entry = raised.convert_to<int>();
    }
    const auto is_smooth = [&](const Number& at) {
        return at.signs().all_positive() || (whole && at.signs().all_negative());
    };
    if (rest.size() == 1 && rest.front().first == Monomial{} && is_smooth(rest.front().second)) {
        return Expansion{{lead, rest.front().second.power(exponent)}};
    }
    const Model raised = composed(rest, [&](const Number& at) {
        return is_smooth(at) ? taylor_coefficients_of_power(exponent, at, order_) : std::vector<Number>{};
    });
    if (const Number all = range(rest); !raised && is_smooth(all)) {
        return Expansion{{lead, all.power(exponent)}};
    }
    return raised ? product(*raised, {{lead, 1}}) : raised;
}

Model Expander::logarithm(const Expansion& argument) const {
    const auto [lead, rest] = factored(argument);
    Model result = composed(rest, [&](const Number& at) {
        return at.signs().all_positive() ? taylor_coefficients("log", at, order_) : std::vector<Number>{};
    });
    if (const Number all = range(rest); !result && all.signs().all_positive()) {
        result = constant(all.apply("log"));
    }
    for (std::size_t i = 0; i < one_sided_.size() && result; ++i) {
        if (lead.at(2 * i) == 0 && lead.at(2 * i + 1) == 0) {
            continue;
        }
        // Only here does λ arise, and only where 0 < λ < 1. Then 0 < log(1/λ) < λ^(-1/2).
        if (!(coordinates_[i] - Number(Rational(9, 25))).signs().all_negative()) {
            return std::nullopt;
        }
        result = sum(*result, {{single(2 * i + 1, -whole_power), Rational(-lead.at(2 * i), whole_power)},
                               {single(2 * i + 1, -whole_power / 2),
                                between(0, 1) * Number(Rational(-lead.at(2 * i + 1), whole_power))}});
    }
    return result;
}

// For y > 0, exp(y) > y^8/8!, which is enough to outgrow the powers that it usually meets.
Model Expander::exponential(const Expansion& argument) const {
    const Signs side = signs(argument);
    const auto [lead, rest] = factored(argument);
    const Model eighth =
        side.zero ? std::nullopt : power({{lead, range(rest)}}, side.all_positive() ? 8 : -8);
    if (!eighth || (side.negative && side.positive)) {
        return std::nullopt;
    }
    return product(*eighth, constant(side.all_positive() ? from(Rational(1, 40'320)) : between(0, 40'320)));
}

Model Expander::by_other_functions(std::string_view function, const Expansion& x) const {
    const auto plus = [&](const Model& a, const Model& b) {
        return a && b ? Model(sum(*a, *b)) : std::nullopt;
    };
    const auto times = [&](const Number& factor, const Model& a) {
        return a ? product(*a, constant(factor)) : a;
    };
    const auto raised = [&](const Model& a, const Rational& exponent) { return a ? power(*a, exponent) : a; };
    const auto of = [&](std::string_view name, const Model& a) { return a ? call(name, *a) : a; };
    const Rational half(1, 2);
    const Signs side = signs(x);
    const Number right_angle = pi_interval() / 2;
    if (function == "sinh" || function == "cosh") {
        return times(half, plus(of("exp", x), times(function == "sinh" ? -1 : 1, of("exp", times(-1, x)))));
    }
    if (function == "tanh") {
        return plus(constant(1), times(-2, raised(plus(of("exp", times(2, x)), constant(1)), -1)));
    }
    if (function == "atanh") {
        return times(half, plus(of("log", plus(constant(1), x)),
                                times(-1, of("log", plus(constant(1), times(-1, x))))));
    }
    if (function == "asinh" && side.all_negative()) {
        const Model mirrored = times(-1, x);
        return mirrored && signs(*mirrored).all_positive() ? times(-1, of(function, mirrored)) : std::nullopt;
    }
    if (function == "asinh" || function == "acosh") {
        return of("log", plus(x, raised(plus(raised(x, 2), constant(function == "asinh" ? 1 : -1)), half)));
    }
    const auto direct = [&](std::string_view name, const Model& a) {
        return a ? composed(*a, [&](const Number& at) { return taylor_coefficients(name, at, order_); }) : a;
    };
    if (function == "atan" && (side.all_positive() || side.all_negative())) {
        return plus(constant(side.positive ? right_angle : -right_angle),
                    times(-1, direct("atan", raised(x, -1))));
    }
    const Model acos =
        (function == "acos" || function == "asin") && side.all_positive()
            ? times(2, direct("asin", raised(times(half, plus(constant(1), times(-1, x))), half)))
            : std::nullopt;
    return function == "acos" ? acos : plus(constant(right_angle), times(-1, acos));
}

Model Expander::call(std::string_view function, const Expansion& argument) const {
    if (function == "log") {
        return logarithm(argument);
    }
    const auto coefficients_at = [&](const Number& at) {
        const bool inside = function == "acosh"
                                ? (at - 1).signs().all_positive()
                                : (function != "asin" && function != "acos" && function != "atanh") ||
                                      (at.power(2) - 1).signs().all_negative();
        return inside ? taylor_coefficients(function, at, order_) : std::vector<Number>{};
    };
    // A large argument is better served by the function's form at infinity.
    const bool is_large = !is_small(factored(argument).first);
    Model result = is_large ? std::nullopt : composed(argument, coefficients_at);
    return result              ? result
           : function == "exp" ? exponential(argument)
                               : by_other_functions(function, argument);
}

} // namespace scalelaw::numerics
