#include "queries/points/columns.hpp"

#include "numerics/arrays/cells.hpp"
#include "numerics/core/errors.hpp"

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <map>
#include <numeric>
#include <ranges>
#include <set>

namespace scalelaw::queries {

namespace {
using Eigen::Index;
using numerics::InputError;

/// pandas numbers the columns that have no names.
bool are_real_names(const std::vector<std::string>& names) {
    return std::ranges::any_of(names, [](const std::string& name) {
        return name.find_first_not_of("0123456789") != std::string::npos;
    });
}

std::string listed(std::vector<std::string> names) {
    constexpr std::size_t most = 12;
    const std::size_t count = names.size();
    names.resize(std::min(count, most));
    std::ranges::transform(names, names.begin(), numerics::quoted_cell);
    return count == 0 ? "none"
                      : fmt::format("{}{}", fmt::join(names, ", "),
                                    count > most ? fmt::format(" and {} more", count - most) : "");
}

bool is_identifier_name(const std::string& name) {
    static const std::set<std::string> whole{
        "",       "id",      "uid",        "uuid",       "guid", "index",    "idx",       "row", "rowid",
        "rownum", "row_num", "row_number", "unnamed: 0", "date", "datetime", "timestamp", "ts"};
    const std::string lower = boost::to_lower_copy(name);
    const std::size_t mark = lower.find_last_of("_-. ");
    const std::string last = mark == std::string::npos ? "" : lower.substr(mark + 1);
    const bool camel = name.size() > 2 && (name.ends_with("Id") || name.ends_with("ID")) &&
                       std::islower(static_cast<unsigned char>(name[name.size() - 3])) != 0;
    return whole.contains(lower) || camel || last == "id" || last == "uuid" || last == "timestamp" ||
           last == "date" || lower.ends_with("_at");
}

/// Whole numbers that always rise, equal steps, or a column called a time that never falls. Ten rows are in
/// order by chance once in millions.
bool counts_the_rows(const numerics::Table& table, Index column) {
    const Index rows = table.values.rows();
    if (rows < 10 || !(table.values(rows - 1, column) > table.values(0, column))) {
        return false;
    }
    const Eigen::ArrayXd values = table.values.col(column);
    const Eigen::ArrayXd steps = values.tail(rows - 1) - values.head(rows - 1);
    const bool named_time = !table.names.empty() && boost::icontains(table.names[column], "time");
    return ((steps > 0).all() &&
            ((values == values.round()).all() || steps.maxCoeff() < 1.001 * steps.minCoeff())) ||
           (named_time && (steps >= 0).all());
}

/// By its name, or else by its number.
std::optional<Index> column_called(const std::string& word, const std::vector<std::string>& names,
                                   Index width) {
    if (const auto name = std::ranges::find(names, word); name != names.end()) {
        return name - names.begin();
    }
    const bool is_number =
        !word.empty() && word.size() < 10 && word.find_first_not_of("0123456789") == std::string::npos;
    return is_number && std::stol(word) < width ? std::optional(std::stol(word)) : std::nullopt;
}

std::set<Index> columns_called(const std::vector<std::string>& words, const numerics::Table& table,
                               const char* flag) {
    std::set<Index> found;
    for (const std::string& untrimmed : words) {
        const std::string word = boost::trim_copy(untrimmed);
        if (const auto column = column_called(word, table.names, table.values.cols())) {
            found.insert(*column);
        } else if (flag != nullptr) {
            throw InputError(fmt::format(
                "{}: {} has no column {}; its columns are {}", flag, table.name, numerics::quoted_cell(word),
                table.names.empty() ? fmt::format("0 to {}", table.values.cols() - 1) : listed(table.names)));
        }
    }
    return found;
}

std::string why_left_out(const numerics::Table& table, Index column, bool may_guess) {
    if (column == 0 && table.has_row_labels) {
        return "row labels";
    }
    if (!table.columns[column].has_number) {
        return "no numbers";
    }
    if (may_guess && !table.names.empty() && is_identifier_name(table.names[column])) {
        return "an identifier or a date";
    }
    return may_guess && counts_the_rows(table, column) ? "it counts the rows" : "";
}

} // namespace

ColumnChoice ColumnChoice::from(const Arguments& arguments) {
    return {arguments.items("--columns"), arguments.items("--ignore")};
}

Columns::Columns(const numerics::Table& reference, ColumnChoice choice)
    : choice_(std::move(choice)), file_(reference.name), names_(reference.names),
      width_(reference.values.cols()), has_row_labels_(reference.has_row_labels) {
    const std::set<Index> only = columns_called(choice_.only, reference, "--columns");
    // A name to ignore may be one that only the other file has.
    const std::set<Index> ignored =
        columns_called(choice_.ignored, reference, names_.empty() ? "--ignore" : nullptr);
    for (Index column = 0; column < width_; ++column) {
        if (ignored.contains(column) || (!only.empty() && !only.contains(column))) {
            continue;
        }
        const std::string reason =
            only.empty() ? why_left_out(reference, column, width_ > (has_row_labels_ ? 2 : 1)) : "";
        if (reason.empty()) {
            chosen_.push_back(column);
        } else {
            left_out_.push_back(
                {names_.empty() || names_[column].empty() ? std::to_string(column) : names_[column], reason});
        }
    }
    if (chosen_.empty()) {
        throw InputError(fmt::format("{}: no column is left to compare; name some with --columns", file_));
    }
}

std::vector<Index> Columns::by_name(const std::string& file, const std::vector<std::string>& names,
                                    bool has_row_labels) const {
    std::multimap<std::string, Index> places;
    for (Index column = 0; column < std::ssize(names); ++column) {
        places.emplace(names[column], column);
    }
    std::vector<Index> found;
    std::vector<std::string> lacking;
    std::vector<std::string> extra;
    for (const Index column : chosen_) {
        const auto place = places.lower_bound(names_[column]);
        if (place == places.end() || place->first != names_[column]) {
            lacking.push_back(names_[column]);
        } else {
            found.push_back(place->second);
            places.erase(place);
        }
    }
    const std::set<std::string> known(names_.begin(), names_.end());
    for (const auto& [name, column] : places) {
        if (choice_.only.empty() && !known.contains(name) && !is_identifier_name(name) &&
            (column > 0 || !has_row_labels) && !std::ranges::contains(choice_.ignored, name)) {
            extra.push_back(name);
        }
    }
    if (!lacking.empty() || !extra.empty()) {
        throw InputError(fmt::format(
            "the columns differ. Only in {}: {}. Only in {}: {}. Rename them, or use --columns or --ignore",
            file_, listed(lacking), file, listed(extra)));
    }
    return found;
}

std::vector<Index> Columns::in(const std::string& file, const std::vector<std::string>& names, Index width,
                               bool has_row_labels) const {
    if (!names_.empty()) {
        for (const std::string& word : choice_.ignored) {
            const std::string name = boost::trim_copy(word);
            if (!column_called(name, names_, width_) && !std::ranges::contains(names, name)) {
                throw InputError(fmt::format("--ignore: neither file has a column {}; those of {} are {}",
                                             numerics::quoted_cell(name), file_, listed(names_)));
            }
        }
    }
    const auto has_names = [](const std::vector<std::string>& all, bool labels) {
        return !all.empty() && are_real_names({all.begin() + (labels ? 1 : 0), all.end()});
    };
    const bool same_names = !names.empty() && std::multiset(names.begin(), names.end()) ==
                                                  std::multiset(names_.begin(), names_.end());
    if (same_names || (has_names(names_, has_row_labels_) && has_names(names, has_row_labels))) {
        return by_name(file, names, has_row_labels);
    }
    const Index labels = has_row_labels ? 1 : 0;
    const Index offset = labels - (has_row_labels_ ? 1 : 0);
    std::vector<Index> found = chosen_;
    if (width - offset == width_ && found.front() + offset >= 0) {
        for (Index& column : found) {
            column += offset;
        }
    } else if (width - labels == std::ssize(chosen_)) {
        std::ranges::iota(found, labels);
    } else {
        throw InputError(fmt::format("{}, row 1: {} columns, but {} has {}", file, width - labels, file_,
                                     width_ - (has_row_labels_ ? 1 : 0)));
    }
    return found;
}

Json Columns::json(const std::vector<std::size_t>& coordinates) const {
    Json list = Json::array();
    for (const std::size_t k : coordinates) {
        list.push_back(names_.empty() ? Json(chosen_[k]) : Json(names_[chosen_[k]]));
    }
    return list;
}

std::vector<std::size_t> Columns::coordinates() const {
    return {std::from_range, std::views::iota(0UZ, chosen_.size())};
}

std::string Columns::text(const std::vector<std::size_t>& coordinates) const {
    std::vector<std::string> names(std::from_range, std::views::transform(coordinates, [&](std::size_t k) {
                                       return names_.empty() ? std::to_string(chosen_[k])
                                                             : names_[chosen_[k]];
                                   }));
    return names_.empty() ? boost::erase_all_copy(listed(names), "'") : listed(names);
}

} // namespace scalelaw::queries
