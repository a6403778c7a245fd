#pragma once

#include "numerics/formula/formula.hpp"
#include "numerics/prover/number.hpp"

#include <map>
#include <tuple>

namespace scalelaw::numerics {

/// Expressions in which equal parts are one, made of few kinds of operation. Each term uses earlier ones
/// only.
class Terms {
public:
    using Id = std::size_t;
    enum class Kind { constant, pi, variable, add, multiply, power, call, bessel };

    /// Where a term comes from, for messages: "the sqrt at column 3".
    using Origin = std::string;

    struct Term {
        Kind kind;
        Id first = 0; ///< Or the index of a variable.
        Id second = 0;
        Number value{}; ///< Of a constant, or the exact exponent of a power.
        const FormulaFunction* function = nullptr;
        Bessel bessel = Bessel::i;
        Origin origin{};
    };

    Id constant(const Number& value);
    Id variable(std::size_t index);
    Id difference(Id first, Id second);

    /// Adds one step of a formula, given the terms of the steps before it. It must not be a parameter.
    Id add_step(const Formula::Step& step, const std::vector<Id>& earlier, const Origin& origin);

    /// Adds a whole expression, in which those names stand for those terms.
    Id add_text(std::string_view text, const std::map<std::string, Id>& names, const Origin& origin);

    const std::vector<Term>& all() const { return terms_; }

    /// Null unless the term is an exact constant.
    const Rational* exact(Id id) const {
        return terms_[id].kind == Kind::constant ? terms_[id].value.exact() : nullptr;
    }

private:
    Id add(Term term);
    Id power(Id base, const Rational& exponent, const Origin& origin);
    Id call(const FormulaFunction& function, Id argument, const Origin& origin);

    std::vector<Term> terms_;
    std::map<std::tuple<Kind, Id, Id, Rational, const FormulaFunction*, Bessel>, Id> known_;
};

} // namespace scalelaw::numerics
