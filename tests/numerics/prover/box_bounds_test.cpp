#include "numerics/formula/evaluator.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/prover/box_bounds.hpp"
#include "numerics/prover/cells.hpp"
#include "tests/support/catch.hpp"

#include <fmt/format.h>
#include <random>

namespace scalelaw::tests {

namespace {
using namespace numerics;

/// Any function of the language may come, so the expression is often undefined.
std::string wild_expression(std::mt19937& random, int depth) {
    const std::array leaves{"x", "x", "y", "(1-x)", "(1/x)", "(x*y)", "(x+1)", "2", "(y-x)"};
    const std::array forms{"({0}+{1})",   "({0}-{1})",  "({0}*{1})",    "({0}/{1})", "({0}^3)",
                           "({0}^(2/3))", "({0}^-1.5)", "min({0},{1})", "log({0})"};
    if (depth == 0) {
        return leaves.at(random() % leaves.size());
    }
    const std::string first = wild_expression(random, depth - 1);
    if (random() % 2 == 0) {
        return fmt::format("{}({})", formula_functions()[random() % formula_functions().size()].name, first);
    }
    return fmt::format(fmt::runtime(forms.at(random() % forms.size())), first,
                       wild_expression(random, depth - 1));
}

Rational point_in(const Cell& cell, std::mt19937& random) {
    const Rational share =
        Rational(1 + random() % 999, 1000) * power_of_ten(-static_cast<long>(random() % 3));
    return !cell.high          ? *cell.low / share
           : random() % 2 == 0 ? *cell.low + share * (*cell.high - *cell.low)
                               : *cell.high - share * (*cell.high - *cell.low);
}

} // namespace

TEST_CASE("the bounds on a box hold at its points, about every anchor", "[prover]") {
    std::mt19937 random(3);
    const std::vector<Cell> cells{{0, Rational(1, 10)},
                                  {0, 1},
                                  {Rational(9, 10), 1},
                                  {1, Rational(5, 4)},
                                  {10, std::nullopt},
                                  {Rational(1, 1000), Rational(1, 5)},
                                  {Rational(-1, 4), 0},
                                  {Rational(2, 5), Rational(3, 7)},
                                  {Rational(1, 2), Rational(1, 2)},
                                  {4, 50}};
    int checked = 0;
    for (int trial = 0; trial < 4000; ++trial) {
        const std::string text = wild_expression(random, 1 + trial % 3);
        const Box box{cells[random() % cells.size()], cells[random() % cells.size()]};
        CAPTURE(trial, text);
        Terms terms;
        const Terms::Id whole =
            terms.add_text(text, {{"x", terms.variable(0)}, {"y", terms.variable(1)}}, "");
        const Formula formula = parse_formula(text, {"x", "y"});
        for (const std::vector<Anchor>& anchors : anchors_for(box)) {
            const BoxBounds bounds = bounds_on(terms, box, anchors);
            for (int sample = 0; sample < 4 && bounds.defined; ++sample) {
                const WorkingPrecision precision(60);
                const Interval value =
                    Evaluator<Interval>(formula, {enclose(point_in(box[0], random)),
                                                  enclose(point_in(box[1], random))})(Interval(0));
                if (is_bounded(value)) {
                    ++checked;
                    const Signs signs = bounds.terms[whole].signs;
                    CHECK(overlaps(value, bounds.terms[whole].range.enclosure()));
                    CHECK(((signs.negative || !certainly_negative(value)) &&
                           (signs.positive || !certainly_positive(value))));
                }
            }
        }
    }
    CHECK(checked > 10'000);
}

} // namespace scalelaw::tests
