#include "queries/points/barcode.hpp"

#include "numerics/arrays/reader.hpp"
#include "queries/files/input_file.hpp"

namespace scalelaw::queries {
namespace {

/// Square, with a zero diagonal, symmetric and nowhere negative; three points or fewer could be so by chance.
bool looks_like_distances(const numerics::Cloud& table) {
    return table.rows() > 3 && table.rows() == table.cols() && table.diagonal().isZero(0) &&
           table.minCoeff() >= 0 && table == table.transpose();
}

BarcodeRequest without_space(const Arguments& arguments) {
    if (arguments.has("--distances") && arguments.has("--points")) {
        throw numerics::InputError("give --distances or --points, not both");
    }
    BarcodeRequest request;
    arguments.fill(request.max_dimension, request.threshold, request.gibibytes);
    return request;
}

BarcodeRequest of_points(const Arguments& arguments, numerics::Cloud points, const std::string& name) {
    BarcodeRequest request = without_space(arguments);
    if (!arguments.has("--points") && looks_like_distances(points)) {
        throw numerics::InputError(
            name +
            ": this looks like a distance matrix; add --distances, or --points if its rows are points");
    }
    request.space = std::move(points);
    return request;
}

} // namespace

BarcodeRequest BarcodeRequest::from(const Arguments& arguments) {
    BarcodeRequest request = without_space(arguments);
    InputFile file(arguments.text("FILE"));
    if (!arguments.has("--distances")) {
        return of_points(arguments, numerics::read_cloud(file.stream(), file.name()), file.name());
    }
    request.space = numerics::read_distances(file.stream(), file.name());
    return request;
}

BarcodeRequest BarcodeRequest::from(const Arguments& arguments, numerics::Cloud values) {
    if (!arguments.has("--distances")) {
        return of_points(arguments, std::move(values), "the array");
    }
    BarcodeRequest request = without_space(arguments);
    request.space = numerics::distances_in(values, "the array");
    return request;
}

BarcodeResult barcode(const BarcodeRequest& request) {
    numerics::RipsOptions options{*request.max_dimension};
    if (request.threshold) {
        options.threshold = numerics::to_double(**request.threshold);
    }
    if (request.gibibytes) {
        options.memory_limit =
            static_cast<std::size_t>(std::min(numerics::to_double(**request.gibibytes), 1e6) * 0x1p30);
    }
    const auto* points = std::get_if<numerics::Cloud>(&request.space);
    return {points != nullptr ? numerics::rips_barcode(*points, options)
                              : numerics::rips_barcode_of_distances(std::get<1>(request.space), options)};
}

Json json_of(const BarcodeResult& result) {
    Json diagrams = Json::array();
    for (const numerics::Diagram& diagram : result.diagrams) {
        Json& bars = diagrams.emplace_back(Json::array());
        for (const numerics::Bar& bar : diagram) {
            bars.push_back(Json::array({bar.birth, bar.death == numerics::never ? Json() : Json(bar.death)}));
        }
    }
    return {{"diagrams", std::move(diagrams)}};
}

} // namespace scalelaw::queries
