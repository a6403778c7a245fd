#include "figures/drawing/table.hpp"

#include "queries/output/csv.hpp"
#include "queries/output/json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace scalelaw::figures {
namespace {

/// One line of valid UTF-8: gnuplot reads its data by lines, and copies bytes into SVG as they are.
std::string printable(const std::string& text) {
    auto valid = queries::Json::parse(queries::json_text(text)).get<std::string>();
    std::replace_if(valid.begin(), valid.end(), [](unsigned char byte) { return byte < ' '; }, ' ');
    return valid;
}

} // namespace

void Table::add(const std::string& series, std::vector<std::string> cells, const std::string& note) {
    cells.resize(columns_.size());
    rows_ += fmt::format("{},{},{}\n", series, fmt::join(cells, ","),
                         note.empty() ? "" : queries::csv_text(printable(note)));
}

void Table::label(const std::string& variable, const std::string& text) {
    labels_.emplace_back(variable, printable(text));
    add(variable, {}, text);
}

std::string Table::csv() const {
    return fmt::format("series,{},note\n{}", fmt::join(columns_, ","), rows_);
}

std::string places(double value, int count) {
    const std::string text = fmt::format("{:.{}f}", value, count);
    return text.find_first_not_of("-0.") == std::string::npos ? fmt::format("{:.{}f}", 0.0, count) : text;
}

std::string significant(double value, int count) {
    return fmt::format("{:.{}g}", value, count);
}

} // namespace scalelaw::figures
