#pragma once

#include "numerics/persistence/rips.hpp"
#include "queries/arguments/arguments.hpp"
#include "queries/output/json.hpp"

#include <variant>

namespace scalelaw::queries {

struct BarcodeRequest {
    /// Points, or distances in the order of pairwise_distances.
    std::variant<numerics::Cloud, std::vector<double>> space;
    Whole<"--max-dim", 0, 2> max_dimension = 1;
    std::optional<Number<"--threshold", from_0_up>> threshold{};
    std::optional<Number<"--memory", above_0>> gibibytes{};

    static BarcodeRequest from(const Arguments& arguments);

    /// With these values in the place of the file.
    static BarcodeRequest from(const Arguments& arguments, numerics::Cloud values);
};

struct BarcodeResult {
    numerics::Barcode diagrams;
};

BarcodeResult barcode(const BarcodeRequest& request);

Json json_of(const BarcodeResult& result);

} // namespace scalelaw::queries
