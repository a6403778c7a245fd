#include "queries/quantities.hpp"
#include "queries/theory/contrast.hpp"
#include "tests/support/catch.hpp"

namespace scalelaw::tests {

using namespace queries;

TEST_CASE("a request refuses a value out of range, from C++ as from text", "[queries]") {
    CHECK_THROWS_WITH((ContrastRequest{Rational(1), 20}),
                      "--scale must be a number strictly between 0 and 1, not '1'");
    CHECK_THROWS_WITH((ContrastRequest{Rational(1, 2), -1}),
                      mentions("--degree must be a whole number from 0"));
    CHECK(contrast({Rational(1, 10), 20}).hidden_mass.text == "0.41783262164894370861");
}

TEST_CASE("each quantity of the law gives its known value", "[queries]") {
    const Arguments given(
        {{"--scale", {"0.1"}}, {"--mass", {"1e-6"}}, {"--degree", {"20"}}, {"--count", {"1"}}});
    const std::map<std::string, double> known = {{"sharp_degree", 152},
                                                 {"paper_bound", 30 * std::numbers::ln10},
                                                 {"gaussian_bound", 305},
                                                 {"contrast", 3.7866056798225966},
                                                 {"hidden_mass", 0.4178326216489437},
                                                 {"finest_scale", std::tanh(std::acosh(1000) / 10)},
                                                 {"separating_degree", 4},
                                                 {"mismatch", 1.0 / 12},
                                                 {"resolved_degree", 6}};
    for (const Quantity& quantity : std::span(named_quantities()).first(known.size())) {
        CAPTURE(quantity.name);
        Arguments own({});
        for (const std::string& name : quantity.required) {
            own = own.with("--" + name, given.text("--" + name));
        }
        const double value = std::visit(
            [](const auto& graded) { return numerics::to_double(graded.value()); }, quantity.evaluate(own));
        CHECK(std::abs(value / known.at(quantity.name) - 1) < 1e-15);
    }
}

} // namespace scalelaw::tests
