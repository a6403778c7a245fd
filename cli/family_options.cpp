#include "cli/family_options.hpp"

#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/parse.hpp"
#include "theory/families/catalogue.hpp"
#include "theory/families/family_file.hpp"
#include "theory/families/formula_family.hpp"

#include <boost/algorithm/string/trim.hpp>
#include <fmt/core.h>

namespace scalelaw::cli {
namespace {

std::vector<theory::Parameter> parameters_given(const Arguments& arguments) {
    std::vector<theory::Parameter> parameters;
    for (const std::string& text : arguments.items("--param")) {
        const std::size_t equals = text.find('=');
        const std::string range = equals == std::string::npos ? "" : text.substr(equals + 1);
        const std::size_t colon = range.find(':');
        const auto low = numerics::parse_number(range.substr(0, colon));
        const auto high = colon == std::string::npos ? low : numerics::parse_number(range.substr(colon + 1));
        if (!low || !high) {
            throw numerics::InputError(
                fmt::format("--param must be NAME=VALUE or NAME=LOW:HIGH, not '{}'", text));
        }
        parameters.push_back({boost::trim_copy(text.substr(0, equals)), low->value, high->value});
    }
    return parameters;
}

theory::Family with_parameters_given(theory::Family family, const Arguments& arguments) {
    for (const theory::Parameter& parameter : parameters_given(arguments)) {
        family = theory::restrict_parameter(std::move(family), parameter.name, parameter.low, parameter.high);
    }
    return family;
}

std::optional<theory::Family> family_defined(const Arguments& arguments) {
    if (arguments.has("--formula")) {
        if (arguments.has("--file")) {
            throw numerics::InputError("give --formula or --file, not both");
        }
        return theory::formula_family({arguments.text("--formula"), parameters_given(arguments),
                                       arguments.has("--whole-line"),
                                       arguments.has("--name") ? arguments.text("--name") : "formula"});
    }
    if (arguments.has("--whole-line") || arguments.has("--name")) {
        throw numerics::InputError("--whole-line and --name go with --formula");
    }
    if (arguments.has("--file")) {
        return with_parameters_given(theory::read_family_file(arguments.text("--file")).family, arguments);
    }
    return std::nullopt;
}

} // namespace

std::vector<Option> with_family_options(std::vector<Option> options) {
    options.push_back(
        {"--formula", "Your own profile in u = x/scale, such as \"(1-u^2)^4\"; zero for |u| >= 1"});
    options.push_back({"--param", "NAME=VALUE fixes a parameter, NAME=LOW:HIGH optimises it in that range",
                       Arity::repeated});
    options.push_back({"--whole-line", "The formula holds for every u", Arity::flag});
    options.push_back({"--name", "What to call the formula (default: formula)"});
    options.push_back({"--file", "Your own family, from a TOML file"});
    return options;
}

std::optional<theory::Family> users_family(const Arguments& arguments) {
    std::optional<theory::Family> family = family_defined(arguments);
    if (!family && arguments.has("--param")) {
        throw numerics::InputError("here --param goes with --formula or --file");
    }
    return family;
}

theory::Family chosen_family(const Arguments& arguments) {
    std::optional<theory::Family> own = family_defined(arguments);
    if (own.has_value() == arguments.has("NAME")) {
        throw numerics::InputError("give exactly one of a family's NAME, --formula and --file");
    }
    return own ? *std::move(own)
               : with_parameters_given(theory::family_named(arguments.text("NAME")), arguments);
}

Option family_name_option() {
    std::string names;
    for (const theory::Family& family : theory::built_in_families()) {
        names += (names.empty() ? "" : ", ") + family.name;
    }
    return {"NAME", "A built-in family: " + names};
}

std::string family_title(const theory::Family& family) {
    return family.description.empty() ? family.name : family.name + ": " + family.description;
}

proofs_check::Json parameters_json(const theory::TestFunction& function) {
    proofs_check::Json parameters = proofs_check::Json::object();
    for (const auto& [name, value] : function.named_values()) {
        parameters[name] = numerics::exact_text(value);
    }
    return parameters;
}

proofs_check::Json family_degree_json(const theory::FamilyDegree& found, long optimum) {
    return {{"degree", found.degree},
            {"at_least", found.at_least},
            {"evidence", theory::evidence_text(found)},
            {"parameters", parameters_json(found.function)},
            {"ratio", static_cast<double>(found.degree) / static_cast<double>(optimum)}};
}

} // namespace scalelaw::cli
