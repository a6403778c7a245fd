#pragma once

#include "numerics/prover/number.hpp"

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <vector>

// Taylor models, extended to the ends of a range by fractional and negative powers and by logarithms.

namespace scalelaw::numerics {

inline constexpr std::size_t max_real_variables = 6;

/// The values of one variable in a box: one point, or an open interval. An end that is absent is infinite.
struct Cell {
    std::optional<Rational> low;
    std::optional<Rational> high;

    bool is_point() const { return low && low == high; }
};

using Box = std::vector<Cell>;

/// What a variable is expanded about. Each has a coordinate t that is small there:
/// x = middle + t; x = point ± t with t > 0, for a point that is not inside the cell; or x = ±1/t.
struct Anchor {
    enum class Kind { middle, point, infinity };

    Kind kind = Kind::middle;
    Rational point = 0;
};

/// Π t^p·λ^q over the variables, where λ = 1/log(1/t). Entries 2i and 2i + 1 are p and q, in twelfths.
using Monomial = std::array<int, 2 * max_real_variables>;

/// It models a function on a box if at each point the function is the sum for some choice of coefficients
/// within the given ones.
using Expansion = std::vector<std::pair<Monomial, Number>>;

/// An operation gives this where it has no model.
using Model = std::optional<Expansion>;

/// The arithmetic of the models on one box. Each operation takes its function to be defined there.
class Expander {
public:
    /// Throws std::invalid_argument if an anchor does not suit its cell.
    Expander(const Box& box, const std::vector<Anchor>& anchors);

    static Expansion constant(const Number& value);
    const Expansion& variable(std::size_t index) const { return variables_[index]; }

    Expansion sum(const Expansion& first, const Expansion& second) const;
    Model product(const Expansion& first, const Expansion& second) const;
    Model power(const Expansion& base, const Rational& exponent) const;
    Model call(std::string_view function, const Expansion& argument) const;

    Number range(const Expansion& model) const;
    Signs signs(const Expansion& model) const;

    /// The products of coefficients so far, as a measure of time that is the same on every machine.
    std::size_t work() const { return work_; }

private:
    /// The model as a positive monomial times a model that has no negative power.
    std::pair<Monomial, Expansion> factored(const Expansion& model) const;
    Expansion shortened(Expansion terms, std::size_t most) const;
    Signs signs_by_terms(const Expansion& model) const;
    Number range(const Monomial& monomial) const;
    Model composed(const Expansion& inner,
                   const std::function<std::vector<Number>(const Number&)>& coefficients_at) const;
    Model logarithm(const Expansion& argument) const;
    Model exponential(const Expansion& argument) const;
    Model by_other_functions(std::string_view function, const Expansion& x) const;

    std::vector<Expansion> variables_;
    std::vector<Number> coordinates_; ///< The range of each t.
    std::vector<bool> one_sided_;
    int order_ = 0;
    std::size_t most_terms_ = 2;
    mutable std::map<Monomial, Number> ranges_;
    mutable std::size_t work_ = 0;
};

} // namespace scalelaw::numerics
