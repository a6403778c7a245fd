#pragma once

#include "numerics/numbers/evidence.hpp"
#include "queries/assertions/ranges.hpp"
#include "queries/quantities.hpp"

namespace scalelaw::queries {

/// The most combinations of the integer variables.
inline constexpr long max_integer_cases = 100'000;

/// An expression or a comparison, in the formula language with the named quantities.
class Assertion {
public:
    /// Throws InputError for a fault of form, such as an unknown name. Each quantity also gets the `context`.
    explicit Assertion(std::string text, std::vector<Variable> variables = {},
                       Arguments context = Arguments({}));

    const std::string& text() const { return text_; }
    bool is_comparison() const { return !statement_.relations.empty(); }

    /// "for all x in (0, 1], n in 1..3", or "".
    std::string quantifiers() const;

    struct Outcome {
        numerics::Verdict::Kind kind = numerics::Verdict::Kind::proved;
        numerics::Truth truth{}; ///< With the weakest grade of the proof and of the quantities.
        std::vector<std::pair<std::string, Rational>> counterexample{};
        std::string detail{}; ///< The values of the sides, or the part of the range that is left.
    };

    /// Proves it, refutes it, or leaves it undecided. Throws InputError if it is undefined somewhere, or if a
    /// quantity has no enclosure over a range.
    Outcome decide(std::size_t budget = numerics::proof_budget) const;

    /// Of an expression without variables, to about that many digits if its quantities have them.
    numerics::Graded<Interval> value(int digits) const;

    /// The expression with that text after it, such as " == 1/3".
    Assertion compared(const std::string& rest) const {
        return Assertion(text_ + rest, variables_, context_);
    }

private:
    struct Instance;
    using Values = std::vector<std::optional<Rational>>;

    Instance instance(const Values& values, int digits) const;
    numerics::Terms::Id add_call(const numerics::Statement::Call& call,
                                 const std::vector<numerics::Terms::Id>& steps, int digits,
                                 Instance& instance) const;
    Outcome decide_case(Values values, std::size_t& budget) const;
    std::string place_text(const Values& values, const numerics::Box& box) const;

    std::string text_;
    std::vector<Variable> variables_;
    Arguments context_;
    numerics::Statement statement_;
};

} // namespace scalelaw::queries
