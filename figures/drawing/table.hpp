#pragma once

#include <string>
#include <utility>
#include <vector>

namespace scalelaw::figures {

/// The data of one figure. Numbers are text already, with no more digits than are reproducible.
class Table {
public:
    /// The columns between `series`, which names a row's curve, and `note`, which may hold a user's text.
    explicit Table(std::vector<std::string> columns) : columns_(std::move(columns)) {}

    /// Missing cells at the end are empty. The rows of one curve must be added together.
    void add(const std::string& series, std::vector<std::string> cells, const std::string& note = "");

    /// A value that the figure shows as text: a row of the CSV, and a string variable of the script.
    void label(const std::string& variable, const std::string& text);

    const std::vector<std::pair<std::string, std::string>>& labels() const { return labels_; }

    std::string csv() const;

private:
    std::vector<std::string> columns_;
    std::vector<std::pair<std::string, std::string>> labels_;
    std::string rows_;
};

/// Rounded to so many places after the point; zero has no sign.
std::string places(double value, int count);

/// Rounded to so many significant digits.
std::string significant(double value, int count);

} // namespace scalelaw::figures
