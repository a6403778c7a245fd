#include "queries/families/family.hpp"

#include "numerics/numbers/decimal.hpp"
#include "numerics/parallel/parallel.hpp"
#include "theory/families/catalogue.hpp"
#include <fmt/format.h>
#include <ranges>

namespace scalelaw::queries {
namespace {

using numerics::exact_text;

Json detection_json(const theory::Detection& found, const Rational& mass, bool witness) {
    Json json = {{"degree", found.degree},
                 {"parameters", parameters_json(found.function)},
                 {"detects_above", found.detects_above_text(mass)},
                 {"evidence", name_of(found.graded().evidence())},
                 {"at_range_end", theory::parameters_at_range_ends(found.function, mass)}};
    if (witness) {
        json["coefficients"] = coefficient_texts(found);
    }
    return json;
}

Json standing_json(const theory::Standing& standing, bool witness) {
    Json json = {{"family", standing.family},
                 {"scale", exact_text(standing.scale)},
                 {"mass", exact_text(standing.mass)},
                 {"optimum", standing.optimum}};
    if (const auto& detection = standing.detection) {
        json.update(
            {{"detection", detection_json(*detection, standing.mass, witness)},
             {"ratio", static_cast<double>(detection->degree) / static_cast<double>(standing.optimum)}});
    } else {
        json.update(
            {{"detection", nullptr}, {"ratio", nullptr}, {"detection_reason", standing.why_no_detection}});
    }
    if (const auto& count = standing.found) {
        json.update({{"degree", count->degree},
                     {"at_least", count->at_least},
                     {"evidence", name_of(count->evidence)},
                     {"parameters", parameters_json(count->function)}});
    } else {
        json.update({{"degree", nullptr}, {"reason", standing.why_none}});
    }
    return json;
}

Json decay_json(const theory::DecayFit& fit) {
    using theory::DecayClass;
    Json json = {{"class", name_of(fit.decay)}};
    if (fit.decay == DecayClass::algebraic || fit.decay == DecayClass::stretched_exponential) {
        json.update({{"power", fit.power},
                     {"misfit", fit.misfit},
                     {"frequencies", {fit.first_frequency, fit.last_frequency}},
                     {"decades", fit.decades}});
    }
    if (fit.decay == DecayClass::stretched_exponential) {
        json.update(
            {{"constant", fit.constant}, {"stretch", fit.stretch}, {"free_stretch", fit.free_stretch}});
    }
    return json;
}

/// `mass_exponent` is the paper's fit, and is given only where its form is the one that fits.
Json growth_json(const theory::Growth& growth) {
    using theory::GrowthForm;
    std::vector<std::string> masses(std::from_range, std::views::transform(growth.masses, exact_text));
    Json form = {{"form", name_of(growth.form)}, {"masses", masses}, {"degrees", growth.degrees}};
    if (growth.form != GrowthForm::undetermined) {
        form["rate"] = growth.rate;
    }
    if (growth.form == GrowthForm::affine) {
        form["offset"] = growth.offset;
    }
    Json exponent;
    if (growth.form == GrowthForm::log_power && growth.paper_fit) {
        exponent = {{"exponent", growth.paper_fit->slope},
                    {"correlation", growth.paper_fit->correlation},
                    {"masses", masses},
                    {"degrees", growth.degrees}};
    }
    return {{"growth", form}, {"mass_exponent", exponent}};
}

} // namespace

FamilyRequest FamilyRequest::from(const Arguments& arguments) {
    FamilyRequest request{arguments.required<Scale>(), arguments.required<Mass>(), chosen_family(arguments)};
    arguments.fill(request.decades);
    request.degree_only = arguments.has("--degree-only");
    request.witness = arguments.has("--witness");
    return request;
}

FamilyResult family(const FamilyRequest& request) {
    const Rational& mass = *request.mass;
    FamilyResult result{request, theory::standing_of(request.family, *request.scale, mass)};
    const theory::Standing& standing = result.standing;
    if (!standing.found && !standing.detection) {
        if (request.family.is_black_box && mass < std::numeric_limits<double>::epsilon()) {
            throw numerics::AccuracyError("no degree is found for a mass below the rounding of the "
                                          "function's doubles; give the profile as a formula");
        }
        throw numerics::InputError(standing.why_none == standing.why_no_detection
                                       ? standing.why_none
                                       : fmt::format("{}. The paper's count is not found either: {}",
                                                     standing.why_no_detection, standing.why_none));
    }
    if (request.degree_only) {
        return result;
    }
    const theory::TestFunction& function =
        standing.found ? standing.found->function : standing.detection->function;
    numerics::parallel_for(2, [&](std::size_t which) {
        if (which == 0) {
            result.decay = request.decades ? theory::decay_of(function, **request.decades)
                                           : theory::decay_beyond_mass(function, mass);
        } else if (standing.found) {
            result.growth = theory::growth_of(*standing.found, mass);
        }
    });
    return result;
}

std::vector<std::string> coefficient_texts(const theory::Detection& detection) {
    return {std::from_range, std::views::transform(detection.coefficients, [&](const Real& value) {
                return numerics::decimal(value, detection.coefficient_digits);
            })};
}

Json json_of(const FamilyResult& result) {
    Json json = standing_json(result.standing, result.request.witness);
    json["profile"] = result.request.family.description;
    if (const auto& count = result.standing.found) {
        json.update(
            {{"leak", count->leak},
             {"points", count->points},
             {"working_digits", count->digits},
             {"at_range_end", theory::parameters_at_range_ends(count->function, result.standing.mass)}});
    }
    if (result.decay) {
        json["decay"] = decay_json(*result.decay);
        json.update(result.growth ? growth_json(*result.growth)
                                  : Json{{"growth", nullptr}, {"mass_exponent", nullptr}});
    }
    return json;
}

RankingRequest RankingRequest::from(const Arguments& arguments) {
    RankingRequest request;
    arguments.fill(request.scales, request.masses);
    request.witness = arguments.has("--witness");
    for (const std::string& name :
         arguments.has("NAME") ? arguments.items("NAME") : built_in_family_names()) {
        request.families.push_back(theory::family_named(name));
    }
    if (auto own = users_family(arguments)) {
        request.families.insert(request.families.begin(), *std::move(own));
    }
    return request;
}

Ranking families(const RankingRequest& request) {
    const auto standings =
        theory::rank_families(request.families, values_of(request.scales), values_of(request.masses));
    Ranking ranking{{}, request.witness};
    for (auto first = standings.begin(); first != standings.end(); first += std::ssize(request.families)) {
        ranking.tables.emplace_back(first, first + std::ssize(request.families));
    }
    return ranking;
}

Json json_of(const Ranking& ranking) {
    Json rows = Json::array();
    for (const auto& table : ranking.tables) {
        for (const theory::Standing& standing : table) {
            rows.push_back(standing_json(standing, ranking.witness));
            rows.back()["rank"] = standing.detection ? Json(standing.rank) : Json();
        }
    }
    return {{"ranking", rows}};
}

} // namespace scalelaw::queries
