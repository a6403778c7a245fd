#include "numerics/arrays/reader.hpp"
#include "numerics/statistics/distances.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

namespace scalelaw::numerics {
namespace {

/// Distances made by a matrix product in single precision are off by up to this share of the largest.
constexpr double product_rounding = 1e-3;

/// The scale of the rounding errors. A value such as 1e9 far above all others stands for "not joined".
double largest_distance(std::span<const double> values) {
    double largest = 0;
    double second = 0;
    for (const double value : values) {
        if (std::isfinite(value) && value != largest) {
            second = std::max(second, std::min(largest, value));
            largest = std::max(largest, value);
        }
    }
    return second > 0 && largest >= 1000 * std::max(second, 1.0) ? second : largest;
}

/// Whether two printed values can be one distance: they differ by that share, or by one in a last decimal
/// that is small.
bool are_one_distance(double first, double second, double largest) {
    const double gap = std::abs(first - second);
    if (first == second || gap <= product_rounding * largest) {
        return true;
    }
    const auto is_whole = [](double x) { return std::abs(x - std::round(x)) < 1e-6; };
    return gap <= largest / 50 && gap < 0.5 && is_whole(std::log10(gap)) && is_whole(first / gap);
}

/// Whether the innermost entries of a triangle are its diagonal. Neighbours on a fine curve are small too,
/// but not 0.
bool is_diagonal(const std::vector<double>& innermost, double largest) {
    const double worst = std::ranges::max(innermost);
    return worst <= 1e-6 * largest || (worst <= product_rounding * largest &&
                                       4 * std::ranges::count(innermost, 0.0) >= std::ssize(innermost));
}

/// Reads on from the first two rows, whose lengths tell the layouts apart.
class MatrixReader {
public:
    explicit MatrixReader(RowSource& source) : source_(source) {
        if (!read_row(first_) || !read_row(row_)) {
            source_.fail_file("a distance matrix needs at least two rows");
        }
    }

    std::vector<double> read() {
        if (first_.size() > 1 && first_.size() == row_.size()) {
            return full_matrix();
        }
        if (first_.size() == 1 && row_.size() == 1) {
            return from_upper(all_rows(0), false);
        }
        return first_.size() == 1 ? lower_triangle() : upper_triangle();
    }

private:
    /// A triangle without its diagonal has an empty row at one end. A lost row elsewhere spoils the shape.
    bool read_row(std::vector<double>& row) {
        const auto is_number = [](double x) { return !std::isnan(x); };
        std::size_t labels = 0;
        do {
            if (!source_.next(row)) {
                return false;
            }
            labels = source_.header().has_row_labels && !row.empty() ? 1 : 0;
            for (std::size_t column = labels; column < row.size(); ++column) {
                if (std::isnan(row[column]) && source_.is_text(column)) {
                    source_.fail(source_.fault_in(column, row[column]));
                }
            }
            row.erase(row.begin(), row.begin() + static_cast<long>(labels));
        } while (source_.header().names.empty() && std::ranges::none_of(row, is_number));
        ++rows_;
        const double slack = 1e-6 * largest_distance(row);
        for (std::size_t column = 0; column < row.size(); ++column) {
            // A cosine distance of 0 can come out a rounding error below it.
            if (row[column] < -std::max(slack, 1e-15)) {
                source_.fail(fmt::format("column {} is negative, so this is not a distance matrix",
                                         column + labels + 1));
            }
            row[column] = row[column] < 0 ? 0 : row[column];
        }
        return true;
    }

    void expect_width(std::size_t width) const {
        if (row_.size() != width) {
            source_.fail(fmt::format("expected {} distances, found {}", width, row_.size()));
        }
    }

    void expect_rows(std::size_t count) const {
        if (rows_ != count) {
            source_.fail_file(
                fmt::format("row 1 has {0} distances, so the matrix needs {0} rows, not {1}", count, rows_));
        }
    }

    /// Every value, from rows that each differ in length from the one before by `growth`.
    std::vector<double> all_rows(std::ptrdiff_t growth) {
        std::vector<double> values = first_;
        do {
            expect_width(first_.size() + growth * (rows_ - 1));
            source_.keep(row_, values);
        } while (read_row(row_));
        require_no_gap(values);
        return values;
    }

    void require_no_gap(const std::vector<double>& values) const {
        if (std::ranges::any_of(values, [](double x) { return std::isnan(x); })) {
            source_.fail_file("a distance is missing; write inf for a pair that is never joined");
        }
    }

    std::vector<double> lower_triangle() {
        std::vector<double> values = all_rows(1);
        std::vector<double> innermost(rows_);
        for (std::size_t row = 0; row < rows_; ++row) {
            innermost[row] = values[pair_index(row + 1, row)];
        }
        if (!is_diagonal(innermost, largest_distance(values))) {
            return values;
        }
        for (std::size_t row = 1; row < rows_; ++row) {
            std::copy_n(&values[pair_index(row + 1, 0)], row, &values[pair_index(row, 0)]);
        }
        values.resize(pair_index(rows_, 0));
        return values;
    }

    std::vector<double> upper_triangle() {
        const std::vector<double> values = all_rows(-1);
        expect_rows(first_.size());
        std::vector<double> innermost(rows_);
        for (std::size_t width = rows_; width > 0; --width) {
            innermost[width - 1] = values[values.size() - pair_index(width + 1, 0)];
        }
        return from_upper(values, is_diagonal(innermost, largest_distance(values)));
    }

    std::vector<double> from_upper(const std::vector<double>& values, bool diagonal) const {
        const std::size_t side = points_of_pairs(values.size());
        if (pair_index(side, 0) != values.size()) {
            source_.fail_file(
                fmt::format("{} distances are not those of all pairs of points", values.size()));
        }
        const std::size_t points = diagonal ? side - 1 : side;
        std::vector<double> lower(pair_index(points, 0));
        auto value = values.begin();
        for (std::size_t row = 0; row + 1 < points; ++row) {
            value += diagonal ? 1 : 0;
            for (std::size_t column = row + 1; column < points; ++column) {
                lower[pair_index(column, row)] = *value++;
            }
        }
        return lower;
    }

    /// Keeps the triangle above the diagonal, against which each later row is checked.
    std::vector<double> full_matrix() {
        const std::size_t points = first_.size();
        std::vector<double> upper;
        take_full_row(first_, 0, upper);
        do {
            expect_width(points);
            if (rows_ > points) {
                source_.fail(fmt::format("a distance matrix with {0} columns has only {0} rows", points));
            }
            take_full_row(row_, rows_ - 1, upper);
        } while (read_row(row_));
        expect_rows(points);
        require_no_gap(upper);
        return from_upper(upper, false);
    }

    void take_full_row(const std::vector<double>& row, std::size_t index, std::vector<double>& upper) {
        largest_ = std::max(largest_, largest_distance(row));
        if (row[index] > product_rounding * largest_) {
            source_.fail_file(fmt::format("row {} has {} on the diagonal, where a distance matrix has 0",
                                          index + 1, row[index]));
        }
        for (std::size_t column = 0; column < index; ++column) {
            merge(row[column], upper[column * (row.size() - 1) - pair_index(column, 0) + index - column - 1],
                  column);
        }
        source_.keep(std::span(row).subspan(index + 1), upper);
    }

    /// Either both triangles are filled in and agree, or one is 0 or empty throughout.
    void merge(double value, double& mirror, std::size_t column) {
        const bool below = value > 0;
        const bool above = mirror > 0;
        const bool agree = are_one_distance(value, mirror, largest_);
        if (!agree && (below || above)) {
            const Filled filled = below == above ? Filled::both : below ? Filled::lower : Filled::upper;
            if (filled == Filled::both || filled != filled_.value_or(filled)) {
                fail_as_asymmetric(value, mirror, column);
            }
            filled_ = filled;
        } else if (below && above) {
            if (filled_.value_or(Filled::both) != Filled::both) {
                fail_as_asymmetric(value, mirror, column);
            }
            filled_ = Filled::both;
        }
        mirror = above || std::isnan(value) ? mirror : value;
    }

    [[noreturn]] void fail_as_asymmetric(double value, double mirror, std::size_t column) const {
        source_.fail(fmt::format(
            "the matrix is not symmetric, nor one triangle alone: column {} is {}, its mirror image {}",
            column + 1, value, mirror));
    }

    enum class Filled { both, lower, upper };

    RowSource& source_;
    std::vector<double> first_;
    std::vector<double> row_;
    std::size_t rows_ = 0;
    double largest_ = 0;
    std::optional<Filled> filled_;
};

class MatrixRows final : public RowSource {
public:
    MatrixRows(const Cloud& matrix, std::string name) : RowSource(std::move(name)), matrix_(matrix) {}

    bool next(std::vector<double>& row) override {
        if (row_ == matrix_.rows()) {
            return false;
        }
        row.assign(matrix_.row(row_).begin(), matrix_.row(row_).end());
        ++row_;
        return true;
    }

private:
    std::string place() const override { return fmt::format("row {}", row_); }

    const Cloud& matrix_;
    Eigen::Index row_ = 0;
};

} // namespace

std::vector<double> distances_in(const Cloud& matrix, std::string name) {
    MatrixRows rows(matrix, std::move(name));
    return MatrixReader(rows).read();
}

std::vector<double> read_distances(std::istream& input, std::string name) {
    return MatrixReader(*open_rows(input, std::move(name), Content::distances)).read();
}

} // namespace scalelaw::numerics
