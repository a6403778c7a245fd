#pragma once

#include "numerics/numbers/bessel.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace scalelaw::numerics {

inline constexpr std::size_t max_formula_length = 2000;
inline constexpr int max_formula_depth = 64;

struct FormulaFunction;

/// A real function of u and of named parameters, as a list of steps. Each uses earlier ones; the last is the
/// result.
struct Formula {
    enum class Operation {
        number,
        pi,
        variable,
        parameter,
        add,
        subtract,
        multiply,
        divide,
        power,
        min,
        max,
        bessel,
        call
    };

    struct Step {
        Operation operation;
        std::size_t column;    ///< Of its symbol in the text, from 1.
        std::size_t first = 0; ///< The step that is its first operand, or the index of a parameter.
        std::size_t second = 0;
        bool varies = false; ///< With u.
        const FormulaFunction* function = nullptr;
        Rational number{};
        Bessel kind = Bessel::i;
    };

    std::vector<Step> steps;
};

/// Reads + - * / ^ (or **), parentheses, exact decimals, u, pi, e, the parameters, and the functions of
/// functions.hpp with min, max, pow, besseli, besselj, besselk, i0 and i1. Throws InputError with the column
/// of the first fault.
Formula parse_formula(std::string_view text, const std::vector<std::string>& parameters = {});

/// Whether its form alone shows it to be even in u.
bool is_even(const Formula& formula);

} // namespace scalelaw::numerics
