#include "queries/theory/resolve.hpp"

#include "numerics/numbers/decimal.hpp"
#include "theory/legendre/resolution.hpp"

#include <ranges>

namespace scalelaw::queries {
namespace {

constexpr int resolution_digits = 5;

RoundedPowerLaw rounded_power_law(const std::vector<Rational>& scales, const std::vector<int>& degrees) {
    const numerics::WorkingPrecision precision(40);
    const theory::PowerLaw fit = theory::fit_power_law(scales, degrees);
    const auto shown = [](const Interval& x) {
        // A perfect fit leaves enclosures of zero, which have no significant digit.
        return numerics::magnitude(x) < 1e-30 ? Rounded{x, "0"} : rounded_up_to(x, resolution_digits);
    };
    std::vector<Rounded> residuals(std::from_range, std::views::transform(fit.residuals, shown));
    const bool flat = std::ranges::min(degrees) == std::ranges::max(degrees);
    return {shown(fit.prefactor), shown(fit.exponent),
            flat ? std::nullopt : std::optional(shown(fit.correlation)), std::move(residuals)};
}

} // namespace

ResolveRequest ResolveRequest::from(const Arguments& arguments) {
    ResolveRequest request;
    arguments.fill(request.scales, request.threshold, request.count);
    request.relative = arguments.has("--relative") && arguments.text("--relative") != "0";
    return request;
}

ResolveResult resolve(const ResolveRequest& request) {
    const std::vector<Rational> scales = values_of(request.scales);
    if (scales.empty()) {
        throw numerics::InputError("--scale is required");
    }
    ResolveResult result{request.relative};
    std::vector<int> degrees;
    for (const Rational& scale : scales) {
        const theory::Resolution found =
            theory::resolved_degree(request.count ? theory::features_on_grid(scale, **request.count)
                                                  : theory::feature_at_origin(scale),
                                    {*request.threshold, request.relative});
        degrees.push_back(found.degree.value());
        result.scales.push_back({scale, found.degree, rounded_up_to(found.difference, resolution_digits)});
    }
    if (std::ranges::min(scales) != std::ranges::max(scales)) {
        result.fit = rounded_power_law(scales, degrees);
    }
    return result;
}

Json json_of(const ResolveResult& result) {
    Json degrees = Json::array();
    Json rows = Json::array();
    auto weakest = result.scales.at(0).degree.evidence();
    for (const auto& [scale, degree, difference] : result.scales) {
        degrees.push_back(degree.value());
        rows.push_back(
            {{"scale", numerics::exact_text(scale)}, {"degree", degree.value()}, {"difference", difference}});
        weakest = std::max(weakest, numerics::weakest_of(degree, difference));
    }
    Json json = {{"degree", degrees.size() == 1 ? degrees.front() : degrees},
                 {"evidence", name_of(weakest)},
                 {"scales", rows}};
    if (const auto& fit = result.fit) {
        json["fit"] = {{"prefactor", fit->prefactor},
                       {"exponent", fit->exponent},
                       {"correlation", or_null(fit->correlation)},
                       {"residuals", fit->residuals}};
    }
    return json;
}

} // namespace scalelaw::queries
