#pragma once

#include "queries/arguments/argument_types.hpp"
#include "queries/points/columns.hpp"
#include "shift/monitor.hpp"

#include <functional>

namespace scalelaw::queries {

inline constexpr NumberRange usable_level{"from 1e-6 to below 1",
                                          [](const Rational& x) { return x * 1'000'000 >= 1 && x < 1; }};

/// What `compare` and `monitor` share.
struct ShiftOptions {
    ColumnChoice columns{};
    std::optional<Whole<"--reduce", 1L, 1L << 28>> reduce{};
    SeedValue seed = 1;
    bool independent = false;

    static ShiftOptions from(const Arguments& arguments);
};

/// From a file, or from standard input for "-".
numerics::Table read_table(const std::string& path);

struct CompareRequest {
    numerics::Table reference;
    numerics::Table sample;
    ShiftOptions options{};
    Number<"--level", usable_level> level = Rational(1, 20);
    std::optional<Whole<"--permutations", std::size_t{1}, shift::max_permutations>> permutations{};

    static CompareRequest from(const Arguments& arguments, numerics::Table reference, numerics::Table sample);
};

struct CompareResult : shift::Comparison {
    double level = 0;
    Columns columns;
    std::array<Eigen::Index, 2> rows_read;
};

CompareResult compare(CompareRequest request);
Json json_of(const CompareResult& result);

struct MonitorRequest {
    numerics::Table reference;
    ShiftOptions options{};
    Whole<"--run-length", std::size_t{2}, shift::max_run_length> run_length = 100;
    std::optional<Whole<"--window", 2L, shift::max_window>> window{};

    static MonitorRequest from(const Arguments& arguments, numerics::Table reference);
};

/// Rows of the sample's side count from the start of the stream.
struct WindowResult : shift::WindowVerdict {
    std::size_t window = 0;
    std::size_t first_row = 0;
    std::size_t rows_read = 0;
    std::vector<std::size_t> skipped_rows{}; ///< Those with a missing or unreadable value.
};

/// Takes the rows of a stream as they come.
class Watch {
public:
    explicit Watch(MonitorRequest request);

    /// The windows that these rows complete. Their columns are matched to the reference's.
    std::vector<WindowResult> update(const numerics::Cloud& rows, const std::vector<std::string>& names = {});

    /// Hands each window of the file, or of standard input for "-", to `report` until that returns false, and
    /// the cause of each skipped row to `warn`.
    void follow(const std::string& path, const std::function<bool(const WindowResult&)>& report,
                const std::function<void(const std::string&)>& warn);

    /// The rows since the last full window.
    Eigen::Index waiting_rows() const { return filled_; }

    const Columns& columns() const { return columns_; }
    const shift::Monitor& monitor() const { return monitor_; }
    Eigen::Index reference_rows() const { return reference_rows_; }

    Json json_of(const WindowResult& result) const;

private:
    std::optional<WindowResult> add(std::span<const double> row, const std::vector<Eigen::Index>& columns);

    Columns columns_;
    Eigen::Index reference_rows_;
    shift::Monitor monitor_;
    numerics::Cloud window_;
    Eigen::Index filled_ = 0;
    std::size_t windows_ = 0;
};

} // namespace scalelaw::queries
