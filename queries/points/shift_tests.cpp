#include "queries/points/shift_tests.hpp"

#include "numerics/arrays/row_source.hpp"
#include "numerics/core/call.hpp"
#include "numerics/numbers/interval.hpp"
#include "queries/files/input_file.hpp"

#include <fmt/format.h>

namespace scalelaw::queries {

namespace {
using Eigen::Index;

numerics::Cloud coordinates_of(numerics::Table table, const std::vector<Index>& columns) {
    const std::string name = table.name;
    numerics::Cloud points = std::move(table).coordinates(columns, ignore_advice);
    shift::require_comparable(points, name);
    return points;
}

std::optional<long> reduction_of(const ShiftOptions& options, const Columns& columns) {
    if (!options.reduce) {
        return std::nullopt;
    }
    return whole_number_in(1, columns.in_reference().size(), "--reduce", std::to_string(**options.reduce))
        .convert_to<long>();
}

Json place_json(const shift::Place& place) {
    return {
        {"change", name_of(place.kind)}, {"scale", place.scale}, {"mass", place.mass}, {"rows", place.rows}};
}

Json blocks_json(const shift::Blocks& blocks) {
    return {{"block_length", blocks.length}, {"block_gap", blocks.gap()}};
}

/// The strongest place stands at the top level too.
Json change_json(const shift::Change& change, const Columns& columns) {
    Json json =
        change.places.empty()
            ? Json{{"change", nullptr}, {"scale", nullptr}, {"mass", nullptr}, {"rows", Json::array()}}
            : place_json(change.places.front());
    json["columns"] = columns.json(change.columns);
    json["places"] = Json::array();
    for (const shift::Place& place : change.places) {
        json["places"].push_back(place_json(place));
    }
    return json;
}

} // namespace

ShiftOptions ShiftOptions::from(const Arguments& arguments) {
    ShiftOptions options{.columns = ColumnChoice::from(arguments),
                         .independent = arguments.has("--independent")};
    arguments.fill(options.reduce, options.seed);
    return options;
}

numerics::Table read_table(const std::string& path) {
    InputFile file(path);
    return numerics::read_table(file.stream(), file.name());
}

CompareRequest CompareRequest::from(const Arguments& arguments, numerics::Table reference,
                                    numerics::Table sample) {
    CompareRequest request{std::move(reference), std::move(sample), ShiftOptions::from(arguments)};
    arguments.fill(request.level, request.permutations);
    return request;
}

CompareResult compare(CompareRequest request) {
    Columns columns(request.reference, request.options.columns);
    const numerics::Table& other = request.sample;
    const std::vector<Index> matched =
        columns.in(other.name, other.names, other.values.cols(), other.has_row_labels);
    const shift::CompareOptions options{
        numerics::to_double(*request.level), value_if_given(request.permutations),
        reduction_of(request.options, columns), *request.options.seed, request.options.independent};
    const numerics::Cloud reference = coordinates_of(std::move(request.reference), columns.in_reference());
    const numerics::Cloud sample = coordinates_of(std::move(request.sample), matched);
    return {shift::compare(reference, sample, options),
            options.level,
            std::move(columns),
            {reference.rows(), sample.rows()}};
}

Json json_of(const CompareResult& result) {
    Json json = {{"p_value", result.p_value},
                 {"shift", result.shift},
                 {"level", result.level},
                 {"permutations", result.permutations},
                 {"median_distance", result.median_distance}};
    json.update(change_json(result.change, result.columns));
    Json left_out = Json::array();
    for (const LeftOut& column : result.columns.left_out()) {
        left_out.push_back({{"column", column.name}, {"reason", column.reason}});
    }
    json.update({{"rows_read", result.rows_read},
                 {"columns_read", result.columns.json(result.columns.coordinates())},
                 {"left_out", left_out},
                 {"standardised", result.standardised},
                 {"repeated_rows", result.repeated_rows}});
    json.update(blocks_json(result.blocks));
    return json;
}

MonitorRequest MonitorRequest::from(const Arguments& arguments, numerics::Table reference) {
    MonitorRequest request{std::move(reference), ShiftOptions::from(arguments)};
    arguments.fill(request.run_length, request.window);
    return request;
}

Watch::Watch(MonitorRequest request)
    : columns_(request.reference, request.options.columns), reference_rows_(request.reference.values.rows()),
      monitor_(coordinates_of(std::move(request.reference), columns_.in_reference()),
               {value_if_given(request.window), *request.run_length, reduction_of(request.options, columns_),
                *request.options.seed, request.options.independent}),
      window_(monitor_.window_rows(), columns_.in_reference().size()) {}

std::optional<WindowResult> Watch::add(std::span<const double> row, const std::vector<Index>& columns) {
    for (Index k = 0; k < window_.cols(); ++k) {
        window_(filled_, k) = row.empty() ? NAN : row[columns[k]];
    }
    if (++filled_ < window_.rows()) {
        return std::nullopt;
    }
    filled_ = 0;
    const std::size_t index = windows_++;
    const std::size_t first = index * window_.rows();
    WindowResult result{monitor_.check(window_), index, first, first + window_.rows()};
    for (shift::Place& place : result.change.places) {
        for (std::size_t& number : place.rows) {
            number += place.is_in_sample() ? first : 0;
        }
    }
    for (Index k = 0; k < window_.rows(); ++k) {
        if (!shift::is_usable_row(window_.row(k))) {
            result.skipped_rows.push_back(first + k);
        }
    }
    return result;
}

std::vector<WindowResult> Watch::update(const numerics::Cloud& rows, const std::vector<std::string>& names) {
    const std::vector<Index> columns = columns_.in("the stream", names, rows.cols(), false);
    std::vector<WindowResult> completed;
    for (Index row = 0; row < rows.rows(); ++row) {
        if (auto result = add({rows.row(row).data(), static_cast<std::size_t>(rows.cols())}, columns)) {
            completed.push_back(*std::move(result));
        }
    }
    return completed;
}

void Watch::follow(const std::string& path, const std::function<bool(const WindowResult&)>& report,
                   const std::function<void(const std::string&)>& warn) {
    InputFile file(path);
    const auto source = numerics::open_rows(file.stream(), file.name());
    std::vector<Index> columns;
    std::size_t width = 0;
    for (std::vector<double> row; source->next(row);) {
        if (width == 0 && !row.empty()) {
            const numerics::Header& header = source->header();
            width = header.names.empty() ? row.size() : header.names.size();
            columns =
                columns_.in(file.name(), header.names, static_cast<Index>(width), header.has_row_labels);
        }
        if (row.empty() || row.size() != width) {
            warn(source->message(row.empty() ? "every cell is empty"
                                             : fmt::format("the width is {}, not {}", row.size(), width)));
            row.clear();
        } else if (const auto bad =
                       std::ranges::find_if(columns, [&](Index k) { return !(std::abs(row[k]) <= 1e150); });
                   bad != columns.end()) {
            warn(source->message(source->fault_in(*bad, row[*bad])));
        }
        if (const auto result = add(row, columns); result && !report(*result)) {
            return;
        }
    }
    if (windows_ == 0) {
        source->fail_file(fmt::format("{} rows do not fill one window of {}", filled_, window_.rows()));
    }
}

Json Watch::json_of(const WindowResult& result) const {
    Json json = {{"window", result.window},
                 {"first_row", result.first_row},
                 {"alarm", result.alarm()},
                 {"score", result.score},
                 {"p_value", result.p_value},
                 {"drift", result.drift},
                 {"cause", result.alarm() ? Json(name_of(result.cause)) : Json()}};
    json.update(change_json(result.change, columns_));
    json.update({{"rows_read", result.rows_read}, {"skipped_rows", result.skipped_rows}});
    json.update(blocks_json(result.blocks));
    return json;
}

} // namespace scalelaw::queries
