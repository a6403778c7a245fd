#include "queries/points/shift_tests.hpp"

#include "numerics/arrays/reader.hpp"
#include "queries/files/input_file.hpp"

#include <fmt/format.h>

namespace scalelaw::queries {
namespace {

numerics::Cloud read_points(const std::string& path) {
    numerics::Cloud points = numerics::read_cloud(path);
    shift::require_comparable(points, path);
    return points;
}

std::optional<long> reduction_of(const Arguments& arguments, long columns) {
    if (!arguments.has("--reduce")) {
        return std::nullopt;
    }
    return whole_number_in(1, columns, "--reduce", arguments.text("--reduce")).convert_to<long>();
}

void add_place(const std::optional<shift::Place>& place, Json& json) {
    json["change"] = place ? Json(place->excess ? "excess" : "deficit") : Json();
    json["scale"] = place ? Json(place->scale) : Json();
    json["mass"] = place ? Json(place->mass) : Json();
    json["rows"] = place ? Json(place->rows) : Json::array();
}

/// Fills the window from the stream, and returns the number of rows that it still had.
Eigen::Index read_window(numerics::PointReader& stream, numerics::Cloud& window) {
    std::vector<double> point;
    for (Eigen::Index row = 0; row < window.rows(); ++row) {
        if (!stream.next(point)) {
            return row;
        }
        if (std::ssize(point) != window.cols()) {
            stream.source().fail(
                fmt::format("{} columns, but the reference has {}", point.size(), window.cols()));
        }
        window.row(row) = Eigen::Map<const Eigen::RowVectorXd>(point.data(), window.cols());
    }
    return window.rows();
}

} // namespace

CompareRequest CompareRequest::from(const Arguments& arguments) {
    CompareRequest request;
    arguments.fill(request.level, request.seed, request.permutations);
    request.reference = read_points(arguments.text("REFERENCE"));
    request.sample = read_points(arguments.text("SAMPLE"));
    if (request.sample.cols() != request.reference.cols()) {
        throw numerics::InputError(fmt::format("{}, row 1: {} columns, but {} has {}",
                                               arguments.text("SAMPLE"), request.sample.cols(),
                                               arguments.text("REFERENCE"), request.reference.cols()));
    }
    request.reduce = reduction_of(arguments, request.reference.cols());
    return request;
}

CompareResult compare(const CompareRequest& request) {
    const shift::CompareOptions options{numerics::to_double(*request.level),
                                        value_if_given(request.permutations), request.reduce, *request.seed};
    return {shift::compare(request.reference, request.sample, options), options.level};
}

Json json_of(const CompareResult& result) {
    Json json = {{"p_value", result.p_value},
                 {"shift", result.shift},
                 {"level", result.level},
                 {"permutations", result.permutations},
                 {"median_distance", result.median_distance}};
    add_place(result.place, json);
    return json;
}

MonitorRequest MonitorRequest::from(const Arguments& arguments) {
    MonitorRequest request;
    arguments.fill(request.run_length, request.seed, request.window);
    request.reference = read_points(arguments.text("REFERENCE"));
    request.reduce = reduction_of(arguments, request.reference.cols());
    return request;
}

long monitor(const MonitorRequest& request, const std::string& stream,
             const std::function<bool(const WindowResult&)>& report) {
    InputFile file(stream);
    const shift::Monitor watch(request.reference, {value_if_given(request.window), *request.run_length,
                                                   request.reduce, *request.seed});
    numerics::PointReader reader(file.stream(), file.name());
    numerics::Cloud window(watch.window_rows(), request.reference.cols());
    for (std::size_t index = 0;; ++index) {
        if (const Eigen::Index rows = read_window(reader, window); rows < window.rows()) {
            if (index == 0) {
                reader.source().fail_file(
                    fmt::format("{} rows do not fill one window of {}", rows, window.rows()));
            }
            return rows;
        }
        WindowResult result{watch.check(window), index, index * window.rows()};
        if (result.place && result.place->excess) {
            for (std::size_t& row : result.place->rows) {
                row += result.first_row;
            }
        }
        if (!report(result)) {
            return 0;
        }
    }
}

Json json_of(const WindowResult& result) {
    Json json = {{"window", result.window},
                 {"first_row", result.first_row},
                 {"alarm", result.alarm},
                 {"score", result.score},
                 {"p_value", result.p_value}};
    add_place(result.place, json);
    return json;
}

} // namespace scalelaw::queries
