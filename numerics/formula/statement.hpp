#pragma once

#include "numerics/formula/formula.hpp"

#include <map>
#include <variant>

namespace scalelaw::numerics {

enum class Relation { less, at_most, equal, at_least, greater };

/// A function that is called with named arguments, as in `degree(scale=0.1, domain=sphere)`.
struct Signature {
    std::string name;
    std::vector<std::string> required{};
    std::vector<std::string> optional{};
    std::vector<std::string> textual{}; ///< Those of them that take a word, or text in quotes.
};

/// Formulas in several variables, with comparisons between them. It has no u.
struct Statement {
    struct Call {
        std::size_t signature;
        std::size_t column;
        std::map<std::string, std::variant<std::size_t, std::string>> arguments{}; ///< A step, or a text.
    };

    /// Its parameters are the variables, and after them the values of the calls.
    Formula formula;
    std::vector<Call> calls;
    std::vector<std::size_t> sides;  ///< Their last steps.
    std::vector<Relation> relations; ///< Between each side and the next. A plain expression has none.
};

/// As parse_formula, with < <= == >= > and the calls. A variable hides a constant of its name. The message
/// for an unknown name gives the nearest known one.
Statement parse_statement(std::string_view text, const std::vector<std::string>& variables,
                          const std::vector<Signature>& signatures = {});

} // namespace scalelaw::numerics
