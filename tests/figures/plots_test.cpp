#include "figures/drawing/drawing.hpp"
#include "figures/plots/catalogue.hpp"
#include "proofs_check/catalogue.hpp"
#include "tests/support/catch.hpp"
#include "theory/families/formula_family.hpp"

#include <boost/algorithm/string/split.hpp>

#include <numbers>
#include <sstream>

// Each figure's CSV against a closed form or a property, in plain double arithmetic.

namespace scalelaw::tests {
namespace {

std::string figure_csv(const std::string& name, const figures::Inputs& inputs = {}) {
    return figures::data_of(figures::select_figures({name}, inputs).at(0), inputs).csv();
}

/// The numbers of one series, without its name and note. An empty cell is not a number.
std::vector<std::vector<double>> series_rows(const std::string& csv, const std::string& series) {
    std::vector<std::vector<double>> rows;
    std::istringstream lines(csv);
    for (std::string line; std::getline(lines, line);) {
        std::vector<std::string> cells;
        boost::split(cells, line, [](char c) { return c == ','; });
        if (cells.front() == series) {
            rows.emplace_back();
            for (std::size_t index = 1; index + 1 < cells.size(); ++index) {
                rows.back().push_back(cells[index].empty() ? std::nan("") : std::stod(cells[index]));
            }
        }
    }
    REQUIRE_FALSE(rows.empty());
    return rows;
}

} // namespace

TEST_CASE("every figure illustrates claims that exist", "[figures]") {
    for (const figures::Figure& figure : figures::all_figures()) {
        CAPTURE(figure.name);
        CHECK(select_claims(proofs_check::paper_claims(), figure.claims).size() == figure.claims.size());
    }
}

TEST_CASE("the contrast figure shows a Chebyshev polynomial and measures of equal moments", "[figures]") {
    const std::string csv = figure_csv("contrast");
    for (const auto& row : series_rows(csv, "extremal")) {
        const double t = (1.04 - 2 * row[0] * row[0]) / 0.96;
        const double t3 = 4 * t * t * t - 3 * t;
        CHECK(std::abs(row[1] - (2 * t3 * t3 - 1)) < 0.51e-5);
    }
    const auto moment = [&](const std::string& measure, int order) {
        double sum = 0;
        for (const auto& atom : series_rows(csv, measure)) {
            sum += atom[2] * std::pow(atom[0], order);
        }
        return sum;
    };
    for (int order = 0; order <= 12; ++order) {
        // Five places in the positions and five digits in the masses.
        CHECK(std::abs(moment("mu", order) - moment("nu", order)) < 1e-4 + order * 1e-5);
    }
}

TEST_CASE("the scale-law figure has the three laws, and every family above the sharp one", "[figures]") {
    const std::string csv = figure_csv("scale-law");
    const auto sharp = [](double mass) {
        return 2 * std::floor(std::acosh(1 / std::sqrt(mass)) / std::atanh(0.1)) + 2;
    };
    for (const auto& row : series_rows(csv, "sharp")) {
        CHECK(row[1] == sharp(row[0]));
    }
    for (const auto& row : series_rows(csv, "paper_bound")) {
        CHECK(std::abs(row[1] / (-5 * std::log(row[0])) - 1) < 5e-5);
    }
    for (const auto& row : series_rows(csv, "gaussian_bound")) {
        CHECK(row[1] == std::ceil(2 * std::log(4 / row[0]) / std::asinh(0.1)));
    }
    for (const char* family : {"triangle", "mollifier", "gaussian", "kaiser-bessel"}) {
        for (const auto& row : series_rows(csv, family)) {
            CHECK(row[1] >= sharp(row[0]));
        }
    }
}

TEST_CASE("a user's raised cosine appears with its known Fourier coefficients", "[figures]") {
    const theory::Family family = theory::formula_family({"cos(pi*u/2)^2", {}, false, "hann"});
    const auto rows = series_rows(figure_csv("fourier-decay", {.family = family}), "own");
    CHECK(rows.size() > 100);
    for (const auto& row : rows) {
        const double kappa = row[0] * row[1];
        const double angle = std::numbers::pi * kappa;
        const double exact = std::abs(row[0] / 2 * std::sin(angle) / angle / (1 - kappa * kappa));
        // Three digits, and aliases from κ near 0.15·65536, each of at most ε/(2πκ³) = 3e-14.
        CHECK(std::abs(row[2] - exact) < 5e-3 * exact + 1e-13);
    }
}

TEST_CASE("the local slope falls towards the root of pi", "[figures]") {
    const auto rows = series_rows(figure_csv("fourier-constant"), "mollifier");
    for (const auto& row : rows) {
        CHECK(std::abs(row[2] - std::sqrt(std::numbers::pi) - 1.5 / std::sqrt(row[0])) < 0.51e-3);
    }
    CHECK(rows.front()[1] > 1.95);
    CHECK(rows.back()[1] < 1.8);
}

TEST_CASE("b shells part from the disk at degree 4b and have b loops", "[figures]") {
    for (const auto& row : series_rows(figure_csv("shell-frontier"), "gauss")) {
        CHECK(row == std::vector<double>{row[0], 4 * row[0] - 2, 4 * row[0], row[0], 0});
    }
}

TEST_CASE("the drawn shell and ball have one covariance", "[figures]") {
    const std::string csv = figure_csv("shell-ball");
    for (const char* shape : {"shell", "ball"}) {
        double sum = 0;
        for (const auto& point : series_rows(csv, shape)) {
            sum += point[0] * point[0] + point[1] * point[1];
        }
        CHECK(std::abs(sum / 400 - 1) < 4 / std::sqrt(3 * 400.0)); // Four standard errors for the ball.
    }
}

TEST_CASE("only the annulus has a long bar", "[figures]") {
    const std::string csv = figure_csv("annulus");
    const auto length = [&](const char* series, std::size_t rank) {
        const auto bar = series_rows(csv, series).at(rank);
        return bar[4] - bar[3];
    };
    CHECK(series_rows(csv, "annulus_bar").front()[4] > std::numbers::sqrt3 * 0.2953);
    CHECK(length("annulus_bar", 0) > 2 * length("annulus_bar", 1));
    CHECK(length("annulus_bar", 0) > 2 * length("disk_bar", 0));
}

TEST_CASE("the Legendre figure shows both true exponents", "[figures]") {
    const std::string csv = figure_csv("legendre-fit");
    for (const auto& [series, exponent] : {std::pair{"fixed", -2.0 / 3}, std::pair{"relative", -1.0}}) {
        const auto rows = series_rows(csv, series);
        const double slope =
            std::log(rows.back()[1] / rows.front()[1]) / std::log(rows.back()[0] / rows.front()[0]);
        CHECK(std::abs(slope - exponent) < 0.02); // Even degrees: up to 2/34 over a factor 100 in scale.
    }
}

TEST_CASE("in the trade-off the loop returns with kurtosis", "[figures]") {
    for (const auto& row : series_rows(figure_csv("tradeoff", {{.replicates = 2}}), "loop")) {
        CHECK((row[1] > 0.5) == (row[0] >= 4));
        CHECK((row[2] <= row[1] && row[1] <= row[3]));
    }
}

} // namespace scalelaw::tests
