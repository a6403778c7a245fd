#include "queries/families/family_choice.hpp"

#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/parse.hpp"
#include "queries/files/family_file.hpp"
#include "theory/families/catalogue.hpp"
#include "theory/families/formula_family.hpp"

#include "theory/families/detection.hpp"
#include <array>
#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>
#include <ranges>

namespace scalelaw::queries {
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
    const auto given = [&](const char* flag) { return arguments.has(flag); };
    if (std::ranges::count_if(std::array{"--formula", "--samples", "--file"}, given) >
        (arguments.profile ? 0 : 1)) {
        throw numerics::InputError("give only one of --formula, --samples and --file");
    }
    if (arguments.profile) {
        return theory::function_family(
            {"", parameters_given(arguments), arguments.has("--whole-line"), arguments.text("--name")},
            arguments.profile);
    }
    if (arguments.has("--samples") && !arguments.has("--whole-line")) {
        const std::filesystem::path path = arguments.text("--samples");
        return with_parameters_given(
            read_samples(path, arguments.has("--name") ? arguments.text("--name") : "samples"), arguments);
    }
    if (arguments.has("--formula")) {
        return theory::formula_family({arguments.text("--formula"), parameters_given(arguments),
                                       arguments.has("--whole-line"),
                                       arguments.has("--name") ? arguments.text("--name") : "formula"});
    }
    if (arguments.has("--whole-line") || arguments.has("--name")) {
        throw numerics::InputError("--whole-line goes with --formula, and --name with that or --samples");
    }
    if (arguments.has("--file")) {
        return with_parameters_given(read_family_file(arguments.text("--file")).family, arguments);
    }
    return std::nullopt;
}

} // namespace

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
        throw numerics::InputError("give exactly one of a family's NAME, --formula, --samples and --file");
    }
    return own ? *std::move(own)
               : with_parameters_given(theory::family_named(arguments.text("NAME")), arguments);
}

std::vector<std::string> built_in_family_names() {
    return {std::from_range, std::views::transform(theory::built_in_families(), &theory::Family::name)};
}

Json parameters_json(const theory::TestFunction& function) {
    Json parameters = Json::object();
    for (const auto& [name, value] : function.named_values()) {
        parameters[name] = numerics::exact_text(value);
    }
    return parameters;
}

theory::TestFunction tuned_member(const theory::Family& family, const Rational& scale,
                                  const Rational& mass) try {
    return theory::best_member(family, scale, mass);
} catch (const theory::DegreeOutOfReach&) {
    // At finer scales the best values hardly change.
    return {family, scale,
            theory::best_detection(family, std::max(scale, Rational(1, 100)), mass).function.values};
}

} // namespace scalelaw::queries
