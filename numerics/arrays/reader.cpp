#include "numerics/arrays/reader.hpp"

#include "numerics/arrays/row_source.hpp"
#include "numerics/core/call.hpp"
#include "numerics/core/errors.hpp"
#include "numerics/core/files.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <numeric>
#include <utility>

namespace scalelaw::numerics {

namespace {

void append_row(const RowSource& source, const std::vector<double>& row, Eigen::Index index, Table& table) {
    if (index == 0) {
        table.columns.resize(row.size());
    }
    if (row.size() != table.columns.size()) {
        source.fail(fmt::format(
            "the width is {}, but that of the rows above is {}{}", row.size(), table.columns.size(),
            row.size() < table.columns.size() ? "; a cell is missing or the file is cut off"
                                              : "; a cell may be missing there"));
    }
    if (index == table.values.rows()) {
        // Eigen reallocates in place, so the points are never held twice. A header alone claims no memory.
        const std::size_t promised = source.promised_rows();
        const auto rows = static_cast<std::size_t>(index);
        source.require_room(std::max(rows + 1, promised), row.size());
        const std::size_t most = promised > 0 ? promised : max_array_values / row.size();
        table.values.conservativeResize(static_cast<Eigen::Index>(std::min(rows + rows / 2 + 1, most)),
                                        std::ssize(row));
        stop_if_cancelled();
    }
    std::ranges::copy(row, table.values.row(index).data());
    for (std::size_t k = 0; k < row.size(); ++k) {
        Table::Column& column = table.columns[k];
        if (std::isfinite(row[k])) {
            column.has_number = true;
        } else if (column.fault.empty()) {
            column = {column.has_number, source.message(source.fault_in(k, row[k])), index,
                      source.is_text(k)};
        }
    }
}

void require_two_rows(const std::string& name, Eigen::Index rows) {
    if (rows < 2) {
        throw InputError(fmt::format("{}: there is {}; at least two points are needed, one a row", name,
                                     rows == 0 ? "no row of numbers" : "only one row"));
    }
}

} // namespace

Cloud Table::coordinates(const std::vector<Eigen::Index>& chosen, const std::string& advice) && {
    const Column* first = nullptr;
    for (const Eigen::Index index : chosen) {
        const Column& column = columns.at(index);
        if (!column.fault.empty() && (first == nullptr || column.fault_row < first->fault_row)) {
            first = &column;
        }
    }
    if (first != nullptr) {
        throw InputError(first->fault + (first->fault_is_text ? advice : ""));
    }
    if (std::ssize(chosen) == values.cols() && std::ranges::is_sorted(chosen)) {
        return std::move(values);
    }
    return values(Eigen::indexing::all, chosen);
}

Table read_table(std::istream& input, std::string name) {
    const auto source = open_rows(input, name);
    Table table{std::move(name), {}};
    Eigen::Index rows = 0;
    std::string empty_row; // Spreadsheets leave these below a table, where they move no row's number.
    for (std::vector<double> row; source->next(row);) {
        if (row.empty()) {
            empty_row = empty_row.empty()
                            ? source->message("every cell is empty; fill the row in or delete it")
                            : empty_row;
        } else if (!empty_row.empty()) {
            throw InputError(empty_row);
        } else {
            append_row(*source, row, rows++, table);
        }
    }
    require_two_rows(table.name, rows);
    table.values.conservativeResize(rows, Eigen::NoChange);
    table.names = source->header().names;
    table.has_row_labels = source->header().has_row_labels;
    return table;
}

Table table_of(Cloud values, std::string name, std::vector<std::string> names) {
    require_two_rows(name, values.rows());
    if (values.cols() == 0 || (!names.empty() && std::ssize(names) != values.cols())) {
        throw InputError(
            fmt::format("{}: it has {} columns and {} names", name, values.cols(), names.size()));
    }
    Table table{std::move(name), std::move(values), std::move(names)};
    table.columns.assign(table.values.cols(), {true});
    if (table.values.allFinite()) {
        return table;
    }
    for (Eigen::Index k = 0; k < table.values.cols(); ++k) {
        const auto column = table.values.col(k);
        if (const auto bad = std::ranges::find_if(column, [](double x) { return !std::isfinite(x); });
            bad != column.end()) {
            const Eigen::Index row = bad - column.begin();
            table.columns[k] = {column.array().isFinite().any(),
                                fmt::format("{}, row {}: column {} is {}, not a finite number", table.name,
                                            row + 1, k + 1, *bad),
                                row};
        }
    }
    return table;
}

Cloud read_cloud(std::istream& input, std::string name) {
    Table table = read_table(input, std::move(name));
    const Eigen::Index first = table.has_row_labels ? 1 : 0;
    std::vector<Eigen::Index> chosen(table.values.cols() - first);
    if (chosen.empty()) {
        throw InputError(table.name + ": the rows hold labels, and no coordinates");
    }
    std::ranges::iota(chosen, first);
    return std::move(table).coordinates(chosen, "; remove columns that are not coordinates");
}

Cloud read_cloud(const std::filesystem::path& path) {
    std::ifstream input = open_input(path);
    return read_cloud(input, path.string());
}

} // namespace scalelaw::numerics
