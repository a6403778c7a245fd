#include "queries/theory/degree.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/numbers/decimal.hpp"
#include "numerics/parallel/parallel.hpp"
#include "theory/contrast/anywhere.hpp"
#include "theory/contrast/law.hpp"
#include <fmt/format.h>
#include <ranges>

namespace scalelaw::queries {
namespace {

/// A root or a position may be 0 without any enclosure showing it; positions lie in a domain of size 1.
Rounded rounded_position(const Interval& x, int digits) {
    const bool vanishes =
        numerics::contains(x, 0) && numerics::magnitude(x) < pow(Real(10), -2 * digits - 40);
    return vanishes ? Rounded{x, "0"} : rounded(x, digits);
}

std::vector<RoundedAtom> rounded_atoms(const std::vector<theory::Atom>& atoms, int digits) {
    return {std::from_range, std::views::transform(atoms, [&](const theory::Atom& atom) {
                return RoundedAtom{rounded_position(atom.position, digits), rounded(atom.weight, digits)};
            })};
}

DegreeWitness rounded_witness(const theory::Witness& witness, int digits) {
    std::vector<Rounded> roots(std::from_range,
                               std::views::transform(witness.test.roots, [&](const Interval& root) {
                                   return rounded_position(root, digits);
                               }));
    const Interval& bound = witness.test.bound;
    return {std::move(roots),
            rounded_position(witness.test.anchor, digits),
            rounded(bound, digits),
            rounded(2 * bound / (1 + bound), digits),
            witness.pair.degree,
            rounded_atoms(witness.pair.with_feature, digits),
            rounded_atoms(witness.pair.without_feature, digits),
            witness.pair.feature_atoms};
}

Json atoms_json(const std::vector<RoundedAtom>& atoms) {
    Json list = Json::array();
    for (const RoundedAtom& atom : atoms) {
        list.push_back({{"position", atom.position}, {"weight", atom.weight}});
    }
    return list;
}

DegreeResult degree_for_mass(const DegreeRequest& request) {
    using enum theory::Domain::Shape;
    const Rational& scale = **request.scale;
    const Rational& mass = **request.mass;
    theory::Site site = site_of(request);
    const theory::SharpDegree sharp = theory::sharp_degree(scale, mass, site, request.witness);
    DegreeResult result{.request = request, .sharp = sharp.degree, .closed_form = sharp.closed_form};
    if (scale < 1) {
        result.paper_bound = rounded(theory::paper_bound(scale, mass), *request.digits);
    }
    const theory::Domain domain = site.domain;
    if (site.place == 0 && site.width == 0 &&
        (domain.shape == ball || (domain.shape == cube && domain.dimension == 1))) {
        result.gaussian_bound = theory::gaussian_bound(scale, mass);
    }
    if (domain.dimension > 1 && domain.shape != sphere) {
        const auto in = [&](theory::Domain::Shape shape) {
            site.domain.shape = shape;
            return theory::sharp_degree(scale, mass, site).degree.value();
        };
        result.in_ball_and_cube = {in(ball), in(cube)};
    }
    if (sharp.witness) {
        result.witness = rounded_witness(*sharp.witness, *request.digits);
    }
    return result;
}

DegreeResult value_for_degree(const DegreeRequest& request) {
    const theory::SharpValue found =
        request.scale
            ? theory::hidden_mass_at(**request.scale, **request.degree, site_of(request), request.witness)
            : theory::finest_scale(**request.mass, **request.degree, site_of(request));
    DegreeResult result{.request = request, .closed_form = found.closed_form};
    (request.scale ? result.hidden_mass : result.finest_scale) =
        found.closed_form ? rounded(found.value, *request.digits)
                          : rounded_up_to(found.value, *request.digits);
    if (found.witness) {
        result.witness = rounded_witness(*found.witness, *request.digits);
    }
    return result;
}

} // namespace

DegreeRequest DegreeRequest::from(const Arguments& arguments) {
    DegreeRequest request;
    arguments.fill(request.scale, request.mass, request.degree, request.dimension, request.place,
                   request.width, request.domain, request.digits);
    request.witness = arguments.has("--witness");
    return request;
}

std::vector<DegreeRequest> DegreeRequest::each_from(const Arguments& arguments) {
    constexpr std::size_t most = 10'000;
    std::vector<Arguments> combinations{arguments};
    for (const char* flag : {"--scale", "--mass", "--degree", "--at", "--width"}) {
        const std::vector<std::string> items = arguments.items(flag);
        if (combinations.size() * items.size() > most) {
            throw numerics::InputError(fmt::format("the lists give more than the limit of {} rows", most));
        }
        if (!items.empty()) {
            for (const Arguments& earlier : std::exchange(combinations, {})) {
                for (const std::string& item : items) {
                    combinations.push_back(earlier.with(flag, item));
                }
            }
        }
    }
    return {std::from_range, std::views::transform(combinations, from)};
}

DegreeResult degree(const DegreeRequest& request) {
    if (std::ranges::count(std::array{!request.scale, !request.mass, !request.degree}, true) != 1) {
        throw numerics::InputError("give two of --scale, --mass and --degree, to find the third");
    }
    if (request.witness && !request.scale) {
        throw numerics::InputError("--witness needs --scale; ask again with a scale just above the finest");
    }
    return numerics::with_enough_precision(*request.digits, [&] {
        return request.degree ? value_for_degree(request) : degree_for_mass(request);
    });
}

std::vector<DegreeResult> degree(const std::vector<DegreeRequest>& requests) {
    return numerics::parallel_map(requests.size(),
                                  [&](std::size_t index) { return degree(requests[index]); });
}

Json json_of(const std::vector<DegreeResult>& results) {
    Json rows = Json::array();
    for (const DegreeResult& result : results) {
        rows.push_back(json_of(result));
    }
    return rows.size() == 1 ? rows.front() : Json{{"rows", rows}};
}

Json json_of(const DegreeResult& result) {
    using numerics::exact_text;
    const DegreeRequest& request = result.request;
    Json json = {{"domain", *request.domain},
                 {"dim", *request.dimension},
                 {"at", exact_text(*request.place)},
                 {"width", exact_text(*request.width)}};
    if (*request.domain == "sphere") {
        json.erase("dim");
    }
    if (request.scale) {
        json["scale"] = exact_text(**request.scale);
    }
    if (request.mass) {
        json["mass"] = exact_text(**request.mass);
    }
    if (result.sharp) {
        json.update({{"sharp", whole_number_json(result.sharp->value())},
                     {"paper_bound", or_null(result.paper_bound)},
                     {"gaussian_bound",
                      result.gaussian_bound ? whole_number_json(result.gaussian_bound->value()) : Json()}});
    } else {
        json["degree"] = value_if_given(request.degree).value();
        json[result.hidden_mass ? "hidden_mass" : "finest_scale"] =
            or_null(result.hidden_mass ? result.hidden_mass : result.finest_scale);
    }
    json.update(
        {{"method", result.closed_form ? "closed form" : "exchange"},
         {"evidence",
          name_of(
              result.sharp
                  ? result.sharp->evidence()
                  : (result.hidden_mass ? result.hidden_mass : result.finest_scale).value().evidence())}});
    if (const auto& both = result.in_ball_and_cube) {
        json["sharp_ball"] = whole_number_json(both->front());
        json["sharp_cube"] = whole_number_json(both->back());
    }
    if (const auto& witness = result.witness) {
        json["witness"] = {{"test_polynomial",
                            {{"roots", witness->roots},
                             {"anchor", witness->anchor},
                             {"bound", witness->bound},
                             {"detects_above", witness->detects_above}}},
                           {"agree_through", witness->agree_through},
                           {"feature_atoms", witness->feature_atoms},
                           {"mu", atoms_json(witness->mu)},
                           {"nu", atoms_json(witness->nu)}};
    }
    return json;
}

theory::Site site_of(const DegreeRequest& request) {
    using enum theory::Domain::Shape;
    return {*request.place,
            *request.width,
            {*request.domain == "ball"   ? ball
             : *request.domain == "cube" ? cube
                                         : sphere,
             *request.dimension}};
}

} // namespace scalelaw::queries
