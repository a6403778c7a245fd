#include "queries/assertions/ranges.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/precision.hpp"

#include <boost/algorithm/string.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace scalelaw::queries {

namespace {
using numerics::InputError;

numerics::Number constant_in(const std::string& text) {
    const numerics::WorkingPrecision precision(40);
    if (!numerics::parse_statement(text, {}).relations.empty()) {
        throw InputError("an end of a range cannot be a comparison");
    }
    numerics::Terms terms;
    const auto term = terms.add_text(text, {}, "");
    const numerics::BoxBounds bounds = bounds_on(terms, {});
    if (!bounds.defined || !numerics::is_bounded(bounds.terms[term].range.enclosure()) ||
        numerics::magnitude(bounds.terms[term].range.enclosure()) > Real("1e1000")) {
        throw InputError(fmt::format("'{}' is not a number of size at most 1e1000", text));
    }
    return bounds.terms[term].range;
}

/// The comma that is not within an end's own parentheses.
std::size_t parting_comma(const std::string& text) {
    int depth = 0;
    for (std::size_t k = 1; k + 1 < text.size(); ++k) {
        depth += text[k] == '(' ? 1 : text[k] == ')' ? -1 : 0;
        if (text[k] == ',' && depth == 0) {
            return k;
        }
    }
    return std::string::npos;
}

} // namespace

Variable::Variable(std::string its_name, const std::string& its_range)
    : name(std::move(its_name)), range(boost::trim_copy(its_range)) {
    const auto refuse = [&](std::string_view cause) {
        throw InputError(fmt::format("the range '{}' of {} {}", range, name, cause));
    };
    const std::size_t dots = range.find("..");
    const std::size_t comma = parting_comma(range);
    if (dots != std::string::npos && comma == std::string::npos) {
        const auto whole = [&](const std::string& text) {
            const numerics::Number end = constant_in(text);
            if (end.exact() == nullptr || denominator(*end.exact()) != 1 || abs(*end.exact()) > 1e15) {
                refuse("needs whole numbers up to 1e15 on both sides of '..'");
            }
            return end.exact()->convert_to<long>();
        };
        first = whole(range.substr(0, dots));
        last = whole(range.substr(dots + 2));
        if (last < first) {
            refuse("is empty");
        }
        return;
    }
    if (comma == std::string::npos || !boost::is_any_of("[(")(range.front()) ||
        !boost::is_any_of("])")(range.back())) {
        refuse("must be like [0, 1], (0, inf) or 1..10");
    }
    const std::string low = boost::trim_copy(range.substr(1, comma - 1));
    const std::string high = boost::trim_copy(range.substr(comma + 1, range.size() - comma - 2));
    real = {low == "-inf" ? std::nullopt : std::optional(constant_in(low)),
            high == "inf" || high == "+inf" ? std::nullopt : std::optional(constant_in(high)),
            range.front() == '[', range.back() == ']'};
    if (real->low && real->high) {
        const numerics::Number length = *real->high - *real->low;
        if (!length.signs().all_positive() && !(length.is_zero() && real->has_low && real->has_high)) {
            refuse("is empty");
        }
    }
}

std::string box_text(const std::vector<std::string>& names, const numerics::Box& box) {
    const numerics::WorkingPrecision precision(30);
    std::vector<std::string> parts;
    for (std::size_t i = 0; i < box.size(); ++i) {
        const auto& [low, high] = box[i];
        parts.push_back(
            box[i].is_point() && low->str().size() < 60
                ? fmt::format("{} = {}", names[i], numerics::exact_text(*low))
                : fmt::format("{} in {}", names[i],
                              numerics::enclosure_text(
                                  numerics::span_of(low ? numerics::enclose(*low) : Interval(-HUGE_VAL),
                                                    high ? numerics::enclose(*high) : Interval(HUGE_VAL)),
                                  9)));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

} // namespace scalelaw::queries
