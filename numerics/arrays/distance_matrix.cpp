#include "numerics/arrays/reader.hpp"
#include "numerics/statistics/distances.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace scalelaw::numerics {
namespace {

/// Reads on from the first two rows, whose lengths tell the layouts apart.
class MatrixReader {
public:
    explicit MatrixReader(RowSource& source) : source_(source) {
        if (!read_row(first_) || !read_row(row_)) {
            source_.fail_file("a distance matrix needs at least two rows");
        }
    }

    std::vector<double> read() {
        if (first_.size() == 1 && row_.size() == 1) {
            return from_upper(all_rows(0), false);
        }
        if (first_.size() == 1) {
            return lower_triangle();
        }
        return row_.size() < first_.size() ? upper_triangle() : full_matrix();
    }

private:
    bool read_row(std::vector<double>& row) {
        if (!source_.next(row)) {
            return false;
        }
        ++rows_;
        const auto negative = std::find_if(row.begin(), row.end(), [](double x) { return x < 0; });
        if (negative != row.end()) {
            source_.fail(fmt::format("column {} is negative, so this is not a distance matrix",
                                     negative - row.begin() + 1));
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
        return values;
    }

    std::vector<double> lower_triangle() {
        std::vector<double> values = all_rows(1);
        for (std::size_t row = 0; row < rows_; ++row) {
            if (values[pair_index(row + 1, row)] != 0) {
                return values;
            }
        }
        // Every row ends in 0, which is the diagonal.
        for (std::size_t row = 1; row < rows_; ++row) {
            std::copy_n(&values[pair_index(row + 1, 0)], row, &values[pair_index(row, 0)]);
        }
        values.resize(pair_index(rows_, 0));
        return values;
    }

    std::vector<double> upper_triangle() {
        const std::vector<double> values = all_rows(-1);
        expect_rows(first_.size());
        bool diagonal = true;
        for (std::size_t width = rows_; width > 0; --width) {
            diagonal = diagonal && values[values.size() - pair_index(width + 1, 0)] == 0;
        }
        return from_upper(values, diagonal);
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
        return from_upper(upper, false);
    }

    void take_full_row(const std::vector<double>& row, std::size_t index, std::vector<double>& upper) const {
        // Matrices made by a matrix product in single precision are off by about this much.
        const double slack = 1e-6 * *std::max_element(row.begin(), row.end());
        if (row[index] > slack) {
            source_.fail_file(fmt::format("row {} has {} on the diagonal, where a distance matrix has 0",
                                          index + 1, row[index]));
        }
        for (std::size_t column = 0; column < index; ++column) {
            const double mirror =
                upper[column * (row.size() - 1) - pair_index(column, 0) + index - column - 1];
            if (std::abs(row[column] - mirror) > slack) {
                source_.fail(fmt::format("the matrix is not symmetric: column {} is {}, its mirror image {}",
                                         column + 1, row[column], mirror));
            }
        }
        source_.keep(std::span(row).subspan(index + 1), upper);
    }

    RowSource& source_;
    std::vector<double> first_;
    std::vector<double> row_;
    std::size_t rows_ = 0;
};

} // namespace

std::vector<double> read_distances(std::istream& input, std::string name) {
    return MatrixReader(*open_rows(input, std::move(name))).read();
}

} // namespace scalelaw::numerics
