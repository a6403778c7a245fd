#include "queries/families/family.hpp"

#include "numerics/numbers/decimal.hpp"
#include "theory/families/catalogue.hpp"

namespace scalelaw::queries {
namespace {

using numerics::exact_text;

Json degree_json(const theory::FamilyDegree& found, long optimum) {
    return {{"degree", found.degree},
            {"at_least", found.at_least},
            {"evidence", name_of(found.evidence)},
            {"parameters", parameters_json(found.function)},
            {"ratio", static_cast<double>(found.degree) / static_cast<double>(optimum)}};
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

Json exponent_json(const theory::MassExponent& fit) {
    std::vector<std::string> masses(fit.masses.size());
    std::ranges::transform(fit.masses, masses.begin(), exact_text);
    return {{"exponent", fit.exponent},
            {"correlation", fit.correlation},
            {"masses", masses},
            {"degrees", fit.degrees}};
}

} // namespace

FamilyRequest FamilyRequest::from(const Arguments& arguments) {
    FamilyRequest request{arguments.required<Scale>(), arguments.required<Mass>(), chosen_family(arguments)};
    arguments.fill(request.decades);
    request.degree_only = arguments.has("--degree-only");
    return request;
}

FamilyResult family(const FamilyRequest& request) {
    const Rational& mass = *request.mass;
    FamilyResult result{request, theory::best_degree(request.family, *request.scale, mass),
                        theory::optimal_degree(*request.scale, mass)};
    const theory::TestFunction& function = result.found.function;
    result.at_range_end = theory::parameters_at_range_ends(function, mass);
    if (!request.degree_only) {
        result.decay = request.decades ? theory::decay_of(function, **request.decades)
                                       : theory::decay_beyond_mass(function, mass);
        result.mass_exponent = theory::mass_exponent(result.found, mass);
    }
    return result;
}

Json json_of(const FamilyResult& result) {
    const FamilyRequest& request = result.request;
    Json json = {{"family", request.family.name},
                 {"profile", request.family.description},
                 {"scale", exact_text(*request.scale)},
                 {"mass", exact_text(*request.mass)}};
    json.update(degree_json(result.found, result.optimum));
    json.update({{"optimum", result.optimum},
                 {"leak", result.found.leak},
                 {"points", result.found.points},
                 {"working_digits", result.found.digits},
                 {"at_range_end", result.at_range_end}});
    if (result.decay) {
        json["decay"] = decay_json(*result.decay);
        json["mass_exponent"] = result.mass_exponent ? exponent_json(*result.mass_exponent) : Json();
    }
    return json;
}

RankingRequest RankingRequest::from(const Arguments& arguments) {
    RankingRequest request;
    arguments.fill(request.scales, request.masses);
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
    Ranking ranking;
    for (auto first = standings.begin(); first != standings.end(); first += std::ssize(request.families)) {
        ranking.tables.emplace_back(first, first + std::ssize(request.families));
    }
    return ranking;
}

Json json_of(const Ranking& ranking) {
    Json rows = Json::array();
    for (const auto& table : ranking.tables) {
        for (const theory::Standing& standing : table) {
            Json row = {{"scale", exact_text(standing.scale)},
                        {"mass", exact_text(standing.mass)},
                        {"optimum", standing.optimum},
                        {"family", standing.family}};
            if (standing.found) {
                row["rank"] = standing.rank;
                row.update(degree_json(*standing.found, standing.optimum));
            } else {
                row.update({{"rank", nullptr}, {"degree", nullptr}, {"reason", standing.why_none}});
            }
            rows.push_back(std::move(row));
        }
    }
    return {{"ranking", rows}};
}

} // namespace scalelaw::queries
