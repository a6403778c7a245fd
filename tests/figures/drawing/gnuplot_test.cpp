#include "figures/drawing/gnuplot.hpp"
#include "numerics/random/stream.hpp"
#include "tests/support/catch.hpp"

namespace scalelaw::tests {

TEST_CASE("any text comes back from gnuplot as it went in", "[figures]") {
    std::vector<std::string> texts = {"`echo ran`", "@macro", R"(a\"<b>')", "\"7",
                                      "\\n",        "#1; x",  "two\nlines", "ε₁"};
    numerics::RandomStream stream(numerics::Seed(5));
    constexpr std::string_view alphabet = "\"'`@\\#;$%{}^_&07 n";
    while (texts.size() < 300) {
        texts.emplace_back(8, ' ');
        for (char& character : texts.back()) {
            character = alphabet[stream.index(alphabet.size())];
        }
    }
    std::string script = "set encoding utf8; set print '-'; macro = 'expanded'\n";
    std::string expected;
    for (const std::string& text : texts) {
        script += "print " + figures::gnuplot_string(text) + "\n";
        expected += text + "\n";
    }
    CHECK(figures::run_gnuplot(script) == expected);
}

TEST_CASE("an error in a script is reported in gnuplot's words", "[figures]") {
    std::string message;
    try {
        figures::run_gnuplot("print no_such_variable\nprint 1\n");
    } catch (const std::runtime_error& error) {
        message = error.what();
    }
    CHECK(message.contains("undefined variable: no_such_variable"));
}

} // namespace scalelaw::tests
