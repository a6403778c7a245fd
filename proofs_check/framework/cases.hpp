#pragma once

#include "numerics/numbers/decimal.hpp"
#include "numerics/parallel/parallel.hpp"

#include <fmt/format.h>

#include <optional>
#include <tuple>

namespace scalelaw::proofs_check {

/// The cases of a check, each with its name. `from_to("b", 1, 4) * each_of("d", {2, 3})` has eight.
template <class... Values>
struct Cases {
    struct Case {
        std::string name; ///< "b = 1, d = 2"
        std::tuple<Values...> values;
    };

    std::string range; ///< "b = 1..4; d = 2, 3"
    std::vector<Case> all;

    template <class... Others>
    Cases<Values..., Others...> operator*(const Cases<Others...>& other) const {
        Cases<Values..., Others...> product{range + "; " + other.range, {}};
        for (const Case& first : all) {
            for (const auto& second : other.all) {
                product.all.push_back(
                    {first.name + ", " + second.name, std::tuple_cat(first.values, second.values)});
            }
        }
        return product;
    }

    /// The same cases with one more value each, computed in parallel, for several checks to share.
    template <class Compute>
    auto with(const Compute& compute) const {
        using Result = std::invoke_result_t<Compute, const Values&...>;
        auto results = numerics::parallel_map(
            all.size(), [&](std::size_t i) { return std::optional(std::apply(compute, all[i].values)); });
        Cases<Values..., Result> extended{range, {}};
        for (std::size_t i = 0; i < all.size(); ++i) {
            extended.all.push_back(
                {all[i].name, std::tuple_cat(all[i].values, std::tuple<Result>(*std::move(results[i])))});
        }
        return extended;
    }
};

/// Whole numbers or fractions.
template <class Value>
Cases<Value> each_of(std::string_view variable, const std::vector<Value>& values) {
    Cases<Value> cases{fmt::format("{} = ", variable), {}};
    for (const Value& value : values) {
        const std::string text = numerics::exact_text(value);
        cases.range += (cases.all.empty() ? "" : ", ") + text;
        cases.all.push_back({fmt::format("{} = {}", variable, text), {value}});
    }
    return cases;
}

template <class Value>
Cases<Value> each_of(std::string_view variable, std::initializer_list<Value> values) {
    return each_of(variable, std::vector(values));
}

Cases<int> from_to(std::string_view variable, int first, int last, int step = 1);

/// 10^-decades for each.
Cases<Rational> powers_of_a_tenth(std::string_view variable, const std::vector<int>& decades);

} // namespace scalelaw::proofs_check
