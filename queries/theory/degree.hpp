#pragma once

#include "queries/arguments/argument_types.hpp"
#include "queries/arguments/arguments.hpp"
#include "queries/output/json.hpp"
#include "queries/output/rounded.hpp"

#include "theory/contrast/site.hpp"
#include <array>

namespace scalelaw::queries {

inline constexpr NumberRange within_the_line{"from -1 to 1", [](const Rational& x) { return abs(x) <= 1; }};
inline constexpr NumberRange within_a_diameter{"strictly between 0 and 1 (between 0 and 2 on the sphere)",
                                               [](const Rational& x) { return x > 0 && x < 2; }};

/// Two of the first three are given, and the third is found.
struct DegreeRequest {
    std::optional<Number<"--scale", within_a_diameter>> scale{};
    std::optional<Mass> mass{};
    std::optional<Whole<"--degree", 0L, 1'000'000'000L>> degree{};
    Whole<"--dim", 1, 1'000'000'000> dimension = 1;
    Number<"--at", within_the_line> place = Rational(0);
    Number<"--width", from_0_up> width = Rational(0);
    Choice<"--domain", "ball", "cube", "sphere"> domain{};
    bool witness = false;
    Digits digits = usual_digits;

    static DegreeRequest from(const Arguments& arguments);

    /// One for each combination, where --scale, --mass, --degree, --at and --width may be lists. At most
    /// 10,000.
    static std::vector<DegreeRequest> each_from(const Arguments& arguments);
};

theory::Site site_of(const DegreeRequest& request);

struct RoundedAtom {
    Rounded position;
    Rounded weight;
};

/// A polynomial that detects the feature, and two measures that hide it.
struct DegreeWitness {
    std::vector<Rounded> roots;
    Rounded anchor; ///< The place on the feature where it is least, and is 1.
    Rounded bound;  ///< On its size beyond the scale.
    Rounded detects_above;
    int agree_through = 0;
    std::vector<RoundedAtom> mu;
    std::vector<RoundedAtom> nu;
    std::size_t feature_atoms = 1; ///< The first atoms of mu.
};

struct DegreeResult {
    DegreeRequest request;

    // One of these three is the answer.
    std::optional<numerics::Graded<Integer>> sharp{};
    std::optional<Rounded> hidden_mass{};
    std::optional<Rounded> finest_scale{};

    bool closed_form = true;
    std::optional<Rounded> paper_bound{};
    std::optional<numerics::Graded<Integer>> gaussian_bound{}; ///< For a point mass at the centre of a ball.
    std::optional<std::array<Integer, 2>> in_ball_and_cube{};  ///< Above dimension 1.
    std::optional<DegreeWitness> witness{};
};

DegreeResult degree(const DegreeRequest& request);
std::vector<DegreeResult> degree(const std::vector<DegreeRequest>& requests);

Json json_of(const DegreeResult& result);

/// That of the one result, or else `rows`.
Json json_of(const std::vector<DegreeResult>& results);

} // namespace scalelaw::queries
