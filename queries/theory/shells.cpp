#include "queries/theory/shells.hpp"

#include "queries/files/moment_file.hpp"

#include "numerics/numbers/decimal.hpp"
#include <fmt/format.h>

namespace scalelaw::queries {
namespace {

constexpr long max_count_for_exact_proof = 32;
constexpr long max_digits_in_all = 20'000'000;

theory::ListedMoments first_moments(std::vector<Rational> moments, std::size_t most) {
    moments.resize(std::min(moments.size(), most));
    return theory::ListedMoments(moments);
}

/// The shells need 2·count moments, and the mismatch one more, which rounding alone may have spoilt.
theory::ListedMoments needed_moments(const MomentList& list, std::size_t count) try {
    return first_moments(list.moments, 2 * count + 1);
} catch (const numerics::InputError&) {
    if (list.rounding == 0) {
        throw;
    }
    return first_moments(list.moments, 2 * count);
}

/// Errors of alternating sign move a node furthest, since its gradient is a polynomial with positive roots.
int surviving_digits(const MomentList& list, const ShellsResult& result) {
    const std::size_t count = result.nodes.size();
    std::vector<Rational> moved = list.moments;
    for (std::size_t k = 0; k < moved.size(); ++k) {
        moved[k] *= k % 2 == 0 ? 1 + list.rounding : 1 - list.rounding;
    }
    try {
        const auto rule = theory::gauss_shells(first_moments(moved, 2 * count), static_cast<int>(count)).rule;
        Real change = numerics::to_real(list.rounding);
        for (std::size_t i = 0; i < count; ++i) {
            change =
                std::max({change, numerics::magnitude(rule.nodes[i] / result.nodes[i].enclosure.value() - 1),
                          numerics::magnitude(rule.weights[i] / result.weights[i].enclosure.value() - 1)});
        }
        return change < 1 ? static_cast<int>(numerics::to_double(-log10(change))) : 0;
    } catch (const numerics::InputError&) {
        return 0;
    }
}

theory::RadialLaw law_of(const ShellsRequest& request) {
    if (request.moments) {
        if (request.law) {
            throw numerics::InputError("give --law or --moments, not both");
        }
        return needed_moments(*request.moments, *request.count);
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
    if (const auto& list = request.moments) {
        if (list->moments.front() != 1) {
            result.total_mass = list->moments.front();
        }
        if (list->rounding > 0) {
            result.surviving_digits =
                numerics::with_enough_precision(digits, [&] { return surviving_digits(*list, result); });
        }
    }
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
    if (result.total_mass) {
        json["total_mass"] = numerics::exact_text(*result.total_mass);
    }
    if (result.surviving_digits) {
        json["surviving_digits"] = *result.surviving_digits;
    }
    if (const auto& proof = result.proof) {
        json["proved_through"] = proof->agree_through;
        json["exact_mismatch"] = proof->mismatch ? Json(proof->mismatch->str()) : Json();
    }
    return json;
}

} // namespace scalelaw::queries
