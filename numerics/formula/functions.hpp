#pragma once

#include "numerics/numbers/types.hpp"

#include <span>
#include <string_view>

namespace scalelaw::numerics {

class Ball;

enum class Parity { even, odd, neither };

/// Where a function fails to be analytic.
enum class Singular {
    nowhere,
    at_zero,
    at_whole_numbers,
    at_whole_numbers_to_zero,
    at_zeros_of_cosine,
    from_i_outward, ///< Off the real line only.
                    // The function is not defined beyond these.
    from_zero_down,
    from_minus_one_down,
    from_one_down,
    from_one_outward,
};

/// A function of one argument, in each number type.
struct FormulaFunction {
    std::string_view name;
    double (*in_double)(double);
    int (*in_real)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
    int (*in_interval)(mpfi_ptr, mpfi_srcptr);
    void (*in_ball)(Ball&, const Ball&, long bits); ///< Null if it is only piecewise analytic.
    Parity parity = Parity::neither;
    Singular singular = Singular::nowhere;
};

std::span<const FormulaFunction> formula_functions();

/// Null if there is none. Negation is named "-".
const FormulaFunction* formula_function_named(std::string_view name);

} // namespace scalelaw::numerics
