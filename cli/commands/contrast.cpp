#include "cli/commands/commands.hpp"
#include "cli/numbers_out.hpp"
#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/precision.hpp"
#include "proofs_check/reports/terminal.hpp"
#include "theory/contrast/law.hpp"

namespace scalelaw::cli {
namespace {

Exit run_contrast(const Arguments& arguments, std::ostream& out) {
    const Rational scale = arguments.between_0_and_1("--scale");
    const long degree = arguments.integer("--degree", 0, 1'000'000'000'000);
    const int digits = arguments.digits();
    const std::vector<std::string> values = numerics::with_enough_precision(digits, [&] {
        return decimals({theory::contrast(scale, degree), theory::hidden_mass(scale, degree)}, digits);
    });
    if (arguments.wants_json()) {
        out << proofs_check::json_text({{"scale", numerics::exact_text(scale)},
                                        {"degree", degree},
                                        {"contrast", values[0]},
                                        {"hidden_mass", values[1]},
                                        {"evidence", "certified"}});
    } else {
        out << proofs_check::aligned_table({{"contrast", values[0]}, {"hidden mass", values[1]}});
    }
    return Exit::success;
}

} // namespace

Command contrast_command() {
    return {"contrast",
            "The best contrast of a degree at a scale, and the mass that it misses",
            "scalelaw contrast --scale 0.1 --degree 20",
            {scale_option(),
             {"--degree", "Degree of the polynomial, 0 to 1e12", Arity::required},
             digits_option()},
            run_contrast};
}

} // namespace scalelaw::cli
