#pragma once

#include "queries/arguments/arguments.hpp"
#include "queries/output/json.hpp"

namespace scalelaw::queries {

inline constexpr NumberRange within_the_line{"from -1 to 1", [](const Rational& x) { return abs(x) <= 1; }};

struct DegreeRequest {
    Scale scale;
    Mass mass;
    Whole<"--dim", 1, 1'000'000'000> dimension = 1;
    Number<"--at", within_the_line> place = Rational(0);
    Choice<"--domain", "ball", "cube"> domain{};
    bool witness = false;
    Digits digits = usual_digits;

    static DegreeRequest from(const Arguments& arguments);
};

struct RoundedAtom {
    Rounded position;
    Rounded weight;
};

/// A polynomial that detects the mass, and two measures that hide it from one degree less.
struct DegreeWitness {
    std::vector<Rounded> roots;
    Rounded bound; ///< On its size away from the feature, where it is 1.
    Rounded detects_above;
    int agree_through = 0;
    std::vector<RoundedAtom> mu;
    std::vector<RoundedAtom> nu;
};

struct DegreeResult {
    DegreeRequest request;
    Rounded paper_bound;
    numerics::Graded<Integer> sharp;
    bool closed_form = true;
    std::optional<numerics::Graded<Integer>> gaussian_bound{};
    std::optional<std::array<Integer, 2>> in_ball_and_cube{}; ///< Above dimension 1.
    std::optional<DegreeWitness> witness{};
};

DegreeResult degree(const DegreeRequest& request);

Json json_of(const DegreeResult& result);

} // namespace scalelaw::queries
