#include "queries/theory/shells.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/shared_options.hpp"
#include "queries/output/terminal.hpp"

#include "numerics/numbers/decimal.hpp"
#include <fmt/ranges.h>

namespace scalelaw::cli {
namespace {

std::string shells_text(const queries::ShellsResult& result) {
    constexpr std::size_t longest_fraction = 20;
    const std::size_t count = result.nodes.size();
    std::vector<std::vector<std::string>> rows = {{"shell", "u = radius²", "radius", "weight"}};
    for (std::size_t i = 0; i < count; ++i) {
        rows.push_back(
            {std::to_string(i + 1), result.nodes[i].text, result.radii[i].text, result.weights[i].text});
    }
    std::string reading;
    if (result.total_mass) {
        reading += fmt::format("The list starts with E|x|^0 = {}, and was divided by that.\n",
                               numerics::exact_text(*result.total_mass));
    }
    if (result.surviving_digits) {
        reading += fmt::format("If the listed decimals are rounded, about {} digits above survive that.\n",
                               *result.surviving_digits);
    }
    const std::string text =
        fmt::format("{}\n{}All moments agree through degree {}{}.\n", queries::aligned_table(rows), reading,
                    4 * count - 1, result.proof ? ", as rational arithmetic confirms" : "");
    if (!result.mismatch) {
        return text + fmt::format("List E|x|^{} too, to learn whether they part there.\n", 4 * count);
    }
    if (!result.separating_degree) {
        return text + "They never part: the shells are the law itself.\n";
    }
    const std::string fraction = result.proof && result.proof->mismatch ? result.proof->mismatch->str() : "";
    const bool readable = fraction.contains('/') && fraction.size() <= longest_fraction;
    return text + fmt::format("They part at degree {0}: the shells fall short in E|x|^{0} by {1}{2}.\n",
                              result.separating_degree->value(), result.mismatch->text,
                              readable ? " = " + fraction : "");
}

Exit run_shells(const Arguments& arguments, std::ostream& out) {
    return print(queries::shells(queries::ShellsRequest::from(arguments)), shells_text, arguments, out);
}

} // namespace

Command shells_command() {
    return {"shells",
            "Concentric shells with the moments of a radial law",
            "scalelaw shells --dim 3 --count 4 --digits 50",
            {{"--dim", "Dimension, 1 to 1000000 (default: 2)"},
             {"--count", "Number of shells, 1 to 100000", Arity::required},
             digits_option(),
             {"--law", "ball or uniform (in the unit ball; the default), or gaussian (standard normal)"},
             {"--moments", "A file of your own law's E|x|^0, E|x|^2, E|x|^4, ...: twice --count, and one "
                           "more for the mismatch"}},
            run_shells};
}

} // namespace scalelaw::cli
