#pragma once

#include "numerics/arrays/reader.hpp"
#include "queries/arguments/arguments.hpp"
#include "queries/output/json.hpp"

// Which columns of a user's table are coordinates, and where they stand in another table.

namespace scalelaw::queries {

/// By name, or by number from 0.
struct ColumnChoice {
    std::vector<std::string> only{};
    std::vector<std::string> ignored{};

    static ColumnChoice from(const Arguments& arguments);
};

struct LeftOut {
    std::string name;
    std::string reason;
};

class Columns {
public:
    /// Unless they are chosen, leaves out those that label, number or date the rows, and those with no
    /// number.
    Columns(const numerics::Table& reference, ColumnChoice choice);

    const std::vector<Eigen::Index>& in_reference() const { return chosen_; }
    const std::vector<LeftOut>& left_out() const { return left_out_; }

    /// The same columns in another table: by name if both have names, and otherwise by position. Throws
    /// InputError if they do not match.
    std::vector<Eigen::Index> in(const std::string& file, const std::vector<std::string>& names,
                                 Eigen::Index width, bool has_row_labels) const;

    /// 0, 1, ...: one for each column that is read.
    std::vector<std::size_t> coordinates() const;

    /// The names of those coordinates, or their numbers in the reference if it has no names.
    Json json(const std::vector<std::size_t>& coordinates) const;
    std::string text(const std::vector<std::size_t>& coordinates) const;

private:
    std::vector<Eigen::Index> by_name(const std::string& file, const std::vector<std::string>& names,
                                      bool has_row_labels) const;

    ColumnChoice choice_;
    std::string file_;
    std::vector<std::string> names_;
    Eigen::Index width_;
    bool has_row_labels_;
    std::vector<Eigen::Index> chosen_;
    std::vector<LeftOut> left_out_;
};

/// Follows the message about a cell of text.
inline constexpr const char* ignore_advice =
    "; if the column is not a coordinate, leave it out with --ignore";

} // namespace scalelaw::queries
