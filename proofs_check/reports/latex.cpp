#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/parse.hpp"
#include "proofs_check/reports/reports.hpp"
#include "proofs_check/reports/summary.hpp"

#include <fmt/format.h>
#include <map>

namespace scalelaw::proofs_check {

namespace {

// A read from the terminal in batch mode is fatal, so an unknown name stops even a run that ignores errors.
constexpr std::string_view latex_preamble =
    R"(% Written by scalelaw. Use \scalelaw{ID} or \scalelaw{ID/NUMBER}.
\providecommand\scalelaw[1]{\ifcsname scalelaw@\detokenize{#1}\endcsname
  \csname scalelaw@\detokenize{#1}\endcsname
\else
  \errmessage{scalelaw has no value named \detokenize{#1}}\batchmode\read-1 to\scalelawstop
\fi}
)";

std::string latex_name(std::string name) {
    std::ranges::replace_if(
        name,
        [](unsigned char letter) {
            return letter > '~' || (std::isalnum(letter) == 0 &&
                                    !std::string_view("._-/").contains(static_cast<char>(letter)));
        },
        '-');
    return name;
}

std::string latex_escaped(std::string_view text) {
    static const std::map<char, std::string_view> commands = {
        {'\\', "\\textbackslash{}"}, {'^', "\\textasciicircum{}"}, {'~', "\\textasciitilde{}"},
        {'<', "\\textless{}"},       {'>', "\\textgreater{}"},     {'|', "\\textbar{}"}};
    std::string escaped;
    for (const char letter : text) {
        if (commands.contains(letter)) {
            escaped += commands.at(letter);
        } else {
            escaped += std::string_view("{}$&#_%").contains(letter) ? "\\" : "";
            escaped += static_cast<unsigned char>(letter) < ' ' || letter == '\x7F' ? ' ' : letter;
        }
    }
    return escaped;
}

/// Our value with the digits of the printed one, or with all that it has if those are fewer. Empty if it is
/// no number.
std::string our_number(const Check& check) {
    if (check.passed && !check.printed.empty() && check.evidence != Evidence::statistical &&
        check.role != Role::shows_gap) {
        return check.printed;
    }
    const std::string shown = check.value.substr(0, check.value.find(' '));
    const auto ours = numerics::parse_number(shown);
    const auto printed = numerics::parse_number(check.printed);
    if (!ours || !printed || printed->last_place <= ours->last_place) {
        return ours ? shown : "";
    }
    const Rational units = abs(ours->value) / printed->last_place + Rational(1, 2);
    const Integer whole = numerator(units) / denominator(units);
    return whole == 0 ? "0"
                      : numerics::decimal(sign(ours->value) * whole * printed->last_place,
                                          static_cast<int>(whole.str().size()));
}

std::string latex_number(const std::string& number) {
    const std::size_t mark = number.find_first_of("eE");
    return mark == std::string::npos || number.contains('/')
               ? fmt::format("\\ensuremath{{{}}}", number)
               : fmt::format("\\ensuremath{{{}\\times10^{{{}}}}}", number.substr(0, mark),
                             std::stol(number.substr(mark + 1)));
}

} // namespace

std::string latex_report(const Verification& verification) {
    std::map<std::string, std::string> macros;
    for (const ClaimResult& result : verification.results) {
        if (!result.evidence) {
            continue;
        }
        const std::string id = latex_name(result.claim.id);
        std::map<std::string, std::string> numbers;
        for (const Check& check : result.record.checks) {
            if (const std::string number = check.number.empty() ? "" : our_number(check); !number.empty()) {
                numbers.emplace(latex_name(check.number), latex_number(number));
            }
        }
        for (const auto& [name, value] : numbers) {
            macros.emplace(fmt::format("{}/{}", id, name), value);
        }
        if (numbers.size() == 1) {
            macros.emplace(id, numbers.begin()->second);
        }
        macros.emplace(id + "/finding", name_of(result.finding));
        if (result.claim.section == "user") {
            macros.emplace(id + "/statement", latex_escaped(result.claim.statement));
        }
    }
    std::string text(latex_preamble);
    for (const auto& [name, value] : macros) {
        text += fmt::format("\\expandafter\\def\\csname scalelaw@\\detokenize{{{}}}\\endcsname{{{}}}\n", name,
                            value);
    }
    return text;
}

} // namespace scalelaw::proofs_check
