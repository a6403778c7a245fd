#pragma once

#include "queries/arguments/arguments.hpp"
#include "queries/output/json.hpp"
#include "shift/compare.hpp"
#include "shift/monitor.hpp"

namespace scalelaw::queries {

inline constexpr NumberRange usable_level{"from 1e-6 to below 1",
                                          [](const Rational& x) { return x * 1'000'000 >= 1 && x < 1; }};

struct CompareRequest {
    numerics::Cloud reference;
    numerics::Cloud sample;
    Number<"--level", usable_level> level = Rational(1, 20);
    std::optional<Whole<"--permutations", std::size_t{1}, shift::max_permutations>> permutations{};
    std::optional<long> reduce{};
    SeedValue seed = 1;

    static CompareRequest from(const Arguments& arguments);
};

struct CompareResult : shift::Comparison {
    double level = 0;
};

CompareResult compare(const CompareRequest& request);

Json json_of(const CompareResult& result);

struct MonitorRequest {
    numerics::Cloud reference;
    Whole<"--run-length", std::size_t{2}, shift::max_run_length> run_length = 100;
    std::optional<Whole<"--window", 2L, shift::max_window>> window{};
    std::optional<long> reduce{};
    SeedValue seed = 1;

    static MonitorRequest from(const Arguments& arguments);
};

/// The rows of an excess count from the start of the stream.
struct WindowResult : shift::WindowVerdict {
    std::size_t window = 0;
    std::size_t first_row = 0;
};

/// Hands each window of the file, or of standard input for "-", to `report` until that returns false.
/// Returns the number of rows at the end that filled no window.
long monitor(const MonitorRequest& request, const std::string& stream,
             const std::function<bool(const WindowResult&)>& report);

Json json_of(const WindowResult& result);

} // namespace scalelaw::queries
