#include "queries/theory/degree.hpp"

#include "theory/contrast/anywhere.hpp"
#include "theory/contrast/law.hpp"

namespace scalelaw::queries {
namespace {

/// A root or a position may be 0 without any enclosure showing it; positions lie in a domain of size 1.
Rounded rounded_position(const Interval& x, int digits) {
    const bool vanishes =
        numerics::contains(x, 0) && numerics::magnitude(x) < pow(Real(10), -2 * digits - 40);
    return vanishes ? Rounded{x, "0"} : rounded(x, digits);
}

std::vector<RoundedAtom> rounded_atoms(const std::vector<theory::Atom>& atoms, int digits) {
    std::vector<RoundedAtom> list(atoms.size());
    std::ranges::transform(atoms, list.begin(), [&](const theory::Atom& atom) {
        return RoundedAtom{rounded_position(atom.position, digits), rounded(atom.weight, digits)};
    });
    return list;
}

DegreeWitness rounded_witness(const theory::Witness& witness, int digits) {
    std::vector<Rounded> roots(witness.test.roots.size());
    std::ranges::transform(witness.test.roots, roots.begin(),
                           [&](const Interval& root) { return rounded_position(root, digits); });
    const Interval& bound = witness.test.bound;
    return {std::move(roots),
            rounded(bound, digits),
            rounded(2 * bound / (1 + bound), digits),
            witness.pair.degree,
            rounded_atoms(witness.pair.with_feature, digits),
            rounded_atoms(witness.pair.without_feature, digits)};
}

Json atoms_json(const std::vector<RoundedAtom>& atoms) {
    Json list = Json::array();
    for (const RoundedAtom& atom : atoms) {
        list.push_back({{"position", atom.position}, {"weight", atom.weight}});
    }
    return list;
}

} // namespace

DegreeRequest DegreeRequest::from(const Arguments& arguments) {
    DegreeRequest request{arguments.required<Scale>(), arguments.required<Mass>()};
    arguments.fill(request.dimension, request.place, request.domain, request.digits);
    request.witness = arguments.has("--witness");
    return request;
}

DegreeResult degree(const DegreeRequest& request) {
    const Rational& scale = *request.scale;
    const Rational& mass = *request.mass;
    const int dimension = *request.dimension;
    if (*request.place != 0 && dimension > 1) {
        throw numerics::InputError(
            "--at needs --dim 1: off the centre, the degree is computed on [-1,1] only");
    }
    const theory::Site site{*request.place, *request.domain == "cube" ? dimension : 1};
    return numerics::with_enough_precision(*request.digits, [&] {
        const theory::SharpDegree sharp = theory::sharp_degree(scale, mass, site, request.witness);
        DegreeResult result{request, rounded(theory::paper_bound(scale, mass), *request.digits), sharp.degree,
                            sharp.closed_form};
        if (site.place == 0 && site.cube_dimension == 1) {
            result.gaussian_bound = theory::gaussian_bound(scale, mass);
        }
        if (dimension > 1) {
            result.in_ball_and_cube = {theory::worst_case_degree(scale, mass),
                                       theory::worst_case_degree_in_cube(scale, mass, dimension)};
        }
        if (sharp.witness) {
            result.witness = rounded_witness(*sharp.witness, *request.digits);
        }
        return result;
    });
}

Json json_of(const DegreeResult& result) {
    Json json = {{"paper_bound", result.paper_bound},
                 {"sharp", whole_number_json(result.sharp.value())},
                 {"gaussian_bound",
                  result.gaussian_bound ? whole_number_json(result.gaussian_bound->value()) : Json()},
                 {"method", result.closed_form ? "closed form" : "exchange"},
                 {"evidence", name_of(numerics::weakest_of(result.paper_bound, result.sharp))}};
    if (const auto& both = result.in_ball_and_cube) {
        json["sharp_ball"] = whole_number_json(both->front());
        json["sharp_cube"] = whole_number_json(both->back());
    }
    if (const auto& witness = result.witness) {
        json["witness"] = {{"test_polynomial",
                            {{"roots", witness->roots},
                             {"bound", witness->bound},
                             {"detects_above", witness->detects_above}}},
                           {"agree_through", witness->agree_through},
                           {"mu", atoms_json(witness->mu)},
                           {"nu", atoms_json(witness->nu)}};
    }
    return json;
}

} // namespace scalelaw::queries
