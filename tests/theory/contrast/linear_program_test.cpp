#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/precision.hpp"
#include "tests/support/catch.hpp"
#include "theory/contrast/anywhere.hpp"

#include <Eigen/LU>
#include <numbers>
#include <random>

// The hidden mass from its definition, as a linear program over two measures on a grid.

namespace scalelaw::tests {

namespace {
using namespace theory;

/// The greatest gain·x with matrix·x = target and x >= 0, by the simplex method from artificial variables.
double maximum(const Eigen::MatrixXd& matrix, const Eigen::VectorXd& target, const Eigen::VectorXd& gain) {
    const Eigen::Index rows = matrix.rows();
    Eigen::MatrixXd basis = Eigen::MatrixXd::Identity(rows, rows);
    basis.diagonal() = (target.array() < 0).select(-1, Eigen::VectorXd::Ones(rows));
    Eigen::VectorXd basic_gain = Eigen::VectorXd::Constant(rows, -1e3);
    for (int step = 0; step < 20'000; ++step) {
        const Eigen::MatrixXd inverse = basis.inverse();
        const Eigen::VectorXd x = inverse * target;
        Eigen::Index entering = 0;
        if ((gain - matrix.transpose() * (inverse.transpose() * basic_gain)).maxCoeff(&entering) < 1e-9) {
            return basic_gain.dot(x);
        }
        const Eigen::ArrayXd direction = inverse * matrix.col(entering);
        Eigen::Index leaving = 0;
        (direction > 1e-9).select(x.array() / direction, HUGE_VAL).minCoeff(&leaving);
        basis.col(leaving) = matrix.col(entering);
        basic_gain(leaving) = gain(entering);
    }
    return NAN;
}

/// Positions are x on the line, or cosines on the sphere. Both measures have mass 1 and equal Chebyshev
/// moments.
double hidden_mass_on_grid(double scale, int degree, double place, double width, bool sphere) {
    constexpr int cells = 1500;
    const auto at_distance = [&](double distance) {
        return sphere ? 1 - distance * distance / 2 : place + distance;
    };
    std::vector<double> grid{at_distance(scale), at_distance(-scale), at_distance(width),
                             at_distance(-width)};
    for (int i = 0; i <= cells; ++i) {
        grid.push_back(std::cos(std::numbers::pi * i / cells));
    }
    std::erase_if(grid, [](double x) { return std::abs(x) > 1; });
    Eigen::MatrixXd matrix = Eigen::MatrixXd::Zero(degree + 2, 2 * std::ssize(grid));
    Eigen::VectorXd gain = Eigen::VectorXd::Zero(matrix.cols());
    for (Eigen::Index i = 0; i < std::ssize(grid); ++i) {
        const double distance = sphere ? std::sqrt(2 - 2 * grid[i]) : std::abs(grid[i] - place);
        matrix.col(2 * i) << (Eigen::ArrayXd::LinSpaced(degree + 1, 0, degree) * std::acos(grid[i])).cos(), 1;
        gain(2 * i) = distance <= width + 1e-12 ? 1 : 0;
        if (distance >= scale - 1e-12) {
            matrix.col(2 * i + 1).head(degree + 1) = -matrix.col(2 * i).head(degree + 1);
        }
    }
    // A target of exact zeros would let the method cycle.
    Eigen::VectorXd target = 1e-11 * Eigen::ArrayXd::LinSpaced(degree + 2, 1, degree + 2).sin();
    target(degree + 1) = 1;
    return maximum(matrix, target, gain);
}

} // namespace

TEST_CASE("the hidden mass is that of a linear program, at any place and width and on the sphere",
          "[contrast]") {
    const numerics::WorkingPrecision precision(30);
    std::mt19937 random(9);
    for (int trial = 0; trial < 36; ++trial) {
        const bool sphere = trial % 4 == 0;
        const Rational scale(10 + random() % 25, 100);
        const int degree = 4 + static_cast<int>(random() % 13);
        const Site site{sphere || trial % 4 == 1 ? 0 : Rational(static_cast<int>(random() % 41) - 20, 20),
                        scale * (random() % 4) / 4,
                        {sphere ? Domain::Shape::sphere : Domain::Shape::ball}};
        CAPTURE(trial, scale, degree, site.place, site.width);
        // Between points of the grid a polynomial rises by at most (degree·π/1500)²/8, or 1.4e-4, of its
        // size.
        CHECK_THAT(hidden_mass_on_grid(numerics::to_double(scale), degree, numerics::to_double(site.place),
                                       numerics::to_double(site.width), sphere),
                   WithinRel(numerics::to_double(hidden_mass_at(scale, degree, site).value), 1e-3));
    }
}

} // namespace scalelaw::tests
