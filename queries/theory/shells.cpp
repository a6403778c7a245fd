#include "queries/theory/shells.hpp"

#include "queries/files/moment_file.hpp"

#include <fmt/format.h>

namespace scalelaw::queries {
namespace {

constexpr long max_count_for_exact_proof = 32;
constexpr long max_digits_in_all = 20'000'000;

theory::RadialLaw law_of(const ShellsRequest& request) {
    if (request.moments) {
        if (request.law) {
            throw numerics::InputError("give --law or --moments, not both");
        }
        return *request.moments;
    }
    if (request.law && **request.law == "gaussian") {
        return theory::StandardGaussian{*request.dimension};
    }
    return theory::UniformBall{*request.dimension};
}

} // namespace

ShellsRequest ShellsRequest::from(const Arguments& arguments) {
    ShellsRequest request{arguments.required<decltype(count)>()};
    arguments.fill(request.dimension, request.digits, request.law);
    if (arguments.has("--moments")) {
        request.moments = read_moments(arguments.text("--moments"));
    }
    return request;
}

ShellsResult shells(const ShellsRequest& request) {
    const int count = *request.count;
    const int digits = *request.digits;
    if (static_cast<long>(count) * digits > max_digits_in_all) {
        throw numerics::InputError(
            fmt::format("--count times --digits must be at most {}", max_digits_in_all));
    }
    const theory::RadialLaw law = law_of(request);
    ShellsResult result = numerics::with_enough_precision(digits, [&] {
        const theory::Shells found = theory::gauss_shells(law, count);
        return ShellsResult{*request.dimension,
                            rounded(found.rule.nodes, digits),
                            rounded(found.radii(), digits),
                            rounded(found.rule.weights, digits),
                            found.separating_degree,
                            found.mismatch ? std::optional(rounded(*found.mismatch, digits)) : std::nullopt};
    });
    if (count <= max_count_for_exact_proof) {
        result.proof = theory::prove_matching(law, count);
        if (result.proof->agree_through < 4 * count - 1) {
            throw std::logic_error("the exact moments of the shells are not those of the law");
        }
    }
    return result;
}

Json json_of(const ShellsResult& result) {
    Json json = {
        {"nodes", result.nodes},
        {"radii", result.radii},
        {"weights", result.weights},
        {"separating_degree", result.separating_degree ? Json(result.separating_degree->value()) : Json()},
        {"mismatch", or_null(result.mismatch)},
        {"dim", result.dimension},
        {"evidence", name_of(numerics::weakest_of(result.nodes.at(0), result.weights.at(0)))}};
    if (const auto& proof = result.proof) {
        json["proved_through"] = proof->agree_through;
        json["exact_mismatch"] = proof->mismatch ? Json(proof->mismatch->str()) : Json();
    }
    return json;
}

} // namespace scalelaw::queries
