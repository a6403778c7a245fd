#include "queries/families/spectrum.hpp"

#include "numerics/numbers/decimal.hpp"
#include "theory/families/degree.hpp"

#include <fmt/format.h>

namespace scalelaw::queries {
namespace {

std::vector<long> indices_given(const Arguments& arguments) {
    using Index = Whole<"--index", 0L, theory::max_coefficient_index>;
    std::vector<long> indices;
    for (const std::string& item : arguments.items("--index")) {
        const std::size_t colon = item.find(':');
        const long first = *Index(item.substr(0, colon));
        const long last = colon == std::string::npos ? first : *Index(item.substr(colon + 1));
        if (last < first || indices.size() + (last - first) >= theory::max_coefficient_count) {
            throw numerics::InputError(
                fmt::format("--index takes up to {} indices, with ranges as FIRST:LAST, not '{}'",
                            theory::max_coefficient_count, item));
        }
        for (long index = first; index <= last; ++index) {
            indices.push_back(index);
        }
    }
    if (indices.empty()) {
        throw numerics::InputError("--index is required");
    }
    return indices;
}

RoundedCoefficient rounded_coefficient(const numerics::Graded<Interval>& value, int digits) {
    RoundedCoefficient result{{value, theory::coefficient_text(value.value(), digits)}, std::nullopt};
    if (const Real size = numerics::magnitude(value.value()); result.value.text == "0" && size > 0) {
        result.below = fmt::format("1e{}", std::ceil(numerics::to_double(log10(size))));
    }
    return result;
}

} // namespace

SpectrumRequest SpectrumRequest::from(const Arguments& arguments) {
    SpectrumRequest request{arguments.required<Scale>(), indices_given(arguments), chosen_family(arguments)};
    if (request.family.is_black_box) {
        request.digits = 6;
    }
    arguments.fill(request.mass, request.digits, request.basis);
    return request;
}

SpectrumResult spectrum(const SpectrumRequest& request) {
    const bool fourier = *request.basis == "fourier";
    SpectrumResult result{tuned_member(request.family, *request.scale, *request.mass), *request.basis};
    for (const auto& [index, value, sine] : theory::true_coefficients(
             result.function, fourier ? theory::Basis::fourier : theory::Basis::chebyshev, request.indices,
             *request.digits)) {
        result.lines.push_back({index, rounded_coefficient(value, *request.digits), std::nullopt});
        if (fourier && !request.family.even) {
            result.lines.back().sine = rounded_coefficient(sine, *request.digits);
        }
    }
    return result;
}

Json json_of(const SpectrumResult& result) {
    Json coefficients = Json::array();
    auto weakest = result.lines.at(0).value.value.evidence();
    for (const SpectrumLine& line : result.lines) {
        Json& entry = coefficients.emplace_back(Json{{"index", line.index}});
        const auto add = [&](const std::string& key, const RoundedCoefficient& coefficient) {
            entry[key] = coefficient.value;
            weakest = std::max(weakest, coefficient.value.evidence());
            if (coefficient.below) {
                entry[key + "_below"] = *coefficient.below;
            }
        };
        add("value", line.value);
        if (line.sine) {
            add("sine", *line.sine);
        }
    }
    return {{"family", result.function.family.name},
            {"scale", numerics::exact_text(result.function.scale)},
            {"parameters", parameters_json(result.function)},
            {"basis", result.basis},
            {"evidence", name_of(weakest)},
            {"coefficients", coefficients}};
}

} // namespace scalelaw::queries
