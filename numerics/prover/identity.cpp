#include "numerics/prover/identity.hpp"

#include <optional>

namespace scalelaw::numerics {

namespace {

/// The exponent of each unknown, by its term; and the coefficients that are not 0.
using Powers = std::map<Terms::Id, int>;
using Sparse = std::map<Powers, Rational>;

struct TooLarge : std::exception {};

void add_to(Sparse& sum, const Powers& powers, const Rational& coefficient) {
    constexpr std::size_t most_monomials = 2000;
    if ((sum[powers] += coefficient) == 0) {
        sum.erase(powers);
    }
    if (sum.size() > most_monomials) {
        throw TooLarge();
    }
}

Sparse product(const Sparse& first, const Sparse& second) {
    constexpr std::size_t most_products = 100'000;
    constexpr int highest_power = 1000;
    if (first.size() * second.size() > most_products) {
        throw TooLarge();
    }
    Sparse result;
    for (const auto& [left, a] : first) {
        for (const auto& [right, b] : second) {
            Powers powers = left;
            for (const auto& [unknown, exponent] : right) {
                if ((powers[unknown] += exponent) > highest_power) {
                    throw TooLarge();
                }
            }
            if (Number(a * b).exact() == nullptr) {
                throw TooLarge();
            }
            add_to(result, powers, a * b);
        }
    }
    return result;
}

struct Fraction {
    Sparse top;
    Sparse bottom{{{}, 1}};
};

Fraction product(const Fraction& first, const Fraction& second) {
    return {product(first.top, second.top), product(first.bottom, second.bottom)};
}

Fraction sum(const Fraction& first, const Fraction& second) {
    const bool alike = first.bottom == second.bottom;
    Fraction result =
        alike ? first : Fraction{product(first.top, second.bottom), product(first.bottom, second.bottom)};
    for (const auto& [powers, coefficient] : alike ? second.top : product(second.top, first.bottom)) {
        add_to(result.top, powers, coefficient);
    }
    return result;
}

class FractionBuilder {
public:
    explicit FractionBuilder(const Terms& terms) : terms_(terms), known_(terms.all().size()) {}

    const Fraction& operator()(Terms::Id id) {
        if (!known_[id]) {
            known_[id] = expand(id);
        }
        return *known_[id];
    }

private:
    Fraction expand(Terms::Id id) {
        const Terms::Term& term = terms_.all()[id];
        const Rational* value = term.value.exact();
        if (term.kind == Terms::Kind::constant && value != nullptr) {
            return {*value == 0 ? Sparse{} : Sparse{{{}, *value}}};
        }
        if (term.kind == Terms::Kind::add) {
            return sum((*this)(term.first), (*this)(term.second));
        }
        if (term.kind == Terms::Kind::multiply) {
            return product((*this)(term.first), (*this)(term.second));
        }
        if (term.kind != Terms::Kind::power || denominator(*value) != 1 || abs(*value) > 200) {
            return {{{{{id, 1}}, 1}}};
        }
        Fraction result{{{{}, 1}}};
        for (int k = 0; k < abs(*value); ++k) {
            result = product(result, (*this)(term.first));
        }
        return *value < 0 ? Fraction{result.bottom, result.top} : result;
    }

    const Terms& terms_;
    std::vector<std::optional<Fraction>> known_;
};

} // namespace

bool is_identically_zero(const Terms& terms, Terms::Id term) try {
    return FractionBuilder(terms)(term).top.empty();
} catch (const TooLarge&) {
    return false;
}

} // namespace scalelaw::numerics
