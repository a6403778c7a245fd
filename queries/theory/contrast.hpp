#pragma once

#include "queries/arguments/arguments.hpp"
#include "queries/output/json.hpp"

namespace scalelaw::queries {

struct ContrastRequest {
    Scale scale;
    Whole<"--degree", 0L, 1'000'000'000'000> degree;
    Digits digits = usual_digits;

    static ContrastRequest from(const Arguments& arguments);
};

struct ContrastResult {
    ContrastRequest request;
    Rounded contrast;    ///< The largest p(0) at that degree, if |p| <= 1 outside the scale.
    Rounded hidden_mass; ///< The largest point mass that such moments cannot tell from none.
};

ContrastResult contrast(const ContrastRequest& request);

Json json_of(const ContrastResult& result);

} // namespace scalelaw::queries
