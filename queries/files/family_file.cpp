#include "queries/files/family_file.hpp"

#include "numerics/core/files.hpp"
#include "numerics/numbers/parse.hpp"
#include "theory/decay/coefficients.hpp"
#include "theory/families/degree.hpp"
#include "theory/families/formula_family.hpp"

#include "numerics/arrays/reader.hpp"
#include "numerics/core/nearest_name.hpp"
#include "numerics/numbers/decimal.hpp"
#include "theory/decay/decay_class.hpp"
#include "theory/families/table_family.hpp"
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <map>
#include <set>
#include <toml++/toml.h>

namespace scalelaw::queries {
namespace {

using numerics::InputError;

[[noreturn]] void refuse_node(const toml::node& node, std::string_view cause) {
    throw InputError(fmt::format("line {}: {}", node.source().begin.line, cause));
}

const toml::table& table_of(const toml::node& node, std::string_view key) {
    if (!node.is_table()) {
        refuse_node(node, fmt::format("`{}` must be a table", key));
    }
    return *node.as_table();
}

void require_known_keys(const toml::table& table, const std::vector<std::string_view>& known) {
    for (const auto& [key, value] : table) {
        if (!std::ranges::contains(known, key.str())) {
            refuse_node(value,
                        fmt::format("unknown key `{}`, nearest to `{}`; the keys here are {}", key.str(),
                                    numerics::nearest_name(key.str(), {known.begin(), known.end()}),
                                    fmt::join(known, ", ")));
        }
    }
}

const toml::node& required_key(const toml::table& table, std::string_view key) {
    if (!table.contains(key)) {
        refuse_node(table, fmt::format("`{}` is missing", key));
    }
    return *table.get(key);
}

std::string text_of(const toml::node& node, std::string_view key) {
    if (!node.is_string()) {
        refuse_node(node, fmt::format("`{}` must be in quotes", key));
    }
    return node.as_string()->get();
}

/// A float is taken as the shortest decimal that gives it, which is what was typed, up to 15 digits.
Rational number_of(const toml::node& node, std::string_view key) {
    const auto number =
        numerics::parse_number(node.is_integer()          ? std::to_string(node.as_integer()->get())
                               : node.is_floating_point() ? fmt::format("{}", node.as_floating_point()->get())
                                                          : node.value_or(std::string()));
    if (!number) {
        refuse_node(node, fmt::format("`{}` must be a number such as 0.1, 1e-6 or \"1/3\"", key));
    }
    return number->value;
}

Rational fraction_of(const toml::node& node, std::string_view key) {
    Rational value = number_of(node, key);
    if (sign(value) <= 0 || value >= 1) {
        refuse_node(node, fmt::format("`{}` must be strictly between 0 and 1", key));
    }
    return value;
}

long whole_number_of(const toml::node& node, const std::optional<Rational>& value, std::string_view what,
                     long most) {
    if (!value || denominator(*value) != 1 || *value < 0 || *value > most) {
        refuse_node(node, fmt::format("{} must be a whole number from 0 to {}", what, most));
    }
    return numerator(*value).convert_to<long>();
}

std::string digits_of(const toml::node& node, std::string_view key) {
    const auto number = numerics::parse_number(node.value_or(std::string()));
    if (!number || number->last_place == 0 ||
        node.as_string()->get().size() > theory::max_coefficient_digits - 20) {
        refuse_node(
            node,
            fmt::format("`{}` must be a decimal in quotes, such as \"1.80\", so that its digits count", key));
    }
    return node.as_string()->get();
}

theory::Parameter parameter_of(const toml::node& node, std::string_view name) {
    const toml::array* range = node.as_array();
    if (range != nullptr && range->size() != 2) {
        refuse_node(node, fmt::format("`{}` must be a value or a range [low, high]", name));
    }
    return {std::string(name), number_of(range != nullptr ? range->front() : node, name),
            number_of(range != nullptr ? range->back() : node, name)};
}

void add_coefficients(Expectation& expectation, const std::string& basis, const toml::node& node,
                      const std::string& setting) {
    std::set<long> seen;
    for (const auto& [index, value] : table_of(node, basis)) {
        const auto number = numerics::parse_number(index.str());
        const long k = whole_number_of(value, number ? std::optional(number->value) : std::nullopt,
                                       "an index", theory::max_coefficient_index);
        if (!seen.insert(k).second) {
            refuse_node(value, fmt::format("the index {} is given twice", k));
        }
        expectation.parts.push_back({fmt::format("{}-{}", basis, k),
                                     fmt::format("coefficient({}, basis={}, index={})", setting, basis, k),
                                     digits_of(value, index.str())});
    }
}

void add_part(Expectation& expectation, const std::string& key, const toml::node& node) {
    static const std::map<std::string, std::string> degrees = {
        {"degree", "paper_count({}) == {}"},
        {"max_degree", "paper_count({}) <= {}"},
        {"detecting_degree", "detecting_degree({}) == {}"},
        {"max_detecting_degree", "detecting_degree({}) <= {}"}};
    const std::string scale = numerics::exact_text(expectation.scale);
    const std::string mass = numerics::exact_text(expectation.mass);
    const std::string setting = fmt::format("scale={}, mass={}", scale, mass);
    if (degrees.contains(key)) {
        expectation.parts.push_back(
            {key, fmt::format(fmt::runtime(degrees.at(key)), setting,
                              whole_number_of(node, number_of(node, key), key, theory::max_family_degree))});
    } else if (key == "max_ratio") {
        // The count bounds an error on both sides, so its yardstick is the degree for a contrast of 1/mass.
        expectation.parts.push_back(
            {key, fmt::format("paper_count({0}) <= {1}*sharp_degree(scale={2}, mass=2*({3})/(1 + {3}))",
                              setting, numerics::exact_text(number_of(node, key)), scale, mass)});
    } else if (key == "decay") {
        if (!theory::decay_class_named(text_of(node, key))) {
            refuse_node(node, R"(`decay` must be "algebraic", "stretched exponential" or "faster")");
        }
        expectation.parts.push_back(
            {key, fmt::format("has_decay({}, kind='{}') == 1", setting, text_of(node, key))});
    } else if (key == "fourier" || key == "chebyshev") {
        add_coefficients(expectation, key, node, setting);
    } else if (key != "scale" && key != "mass") {
        expectation.parts.push_back(
            {key, fmt::format("{}_{}({})", key == "exponent" ? "count" : "decay", key, setting),
             digits_of(node, key)});
    }
}

Expectation expectation_of(const toml::table& table) {
    require_known_keys(table, {"scale", "mass", "detecting_degree", "max_detecting_degree", "degree",
                               "max_degree", "max_ratio", "exponent", "decay", "power", "stretch", "constant",
                               "fourier", "chebyshev"});
    Expectation expectation{fraction_of(required_key(table, "scale"), "scale"),
                            fraction_of(required_key(table, "mass"), "mass")};
    for (const auto& [key, value] : table) {
        add_part(expectation, std::string(key.str()), value);
    }
    if (expectation.parts.empty()) {
        refuse_node(table, "this [[expect]] table expects nothing; is the file cut short?");
    }
    return expectation;
}

theory::Family family_of(const toml::table& document, const std::filesystem::path& path) {
    const std::string name =
        document.contains("name") ? text_of(*document.get("name"), "name") : path.stem().string();
    if (const toml::node* samples = document.get("samples")) {
        if (document.contains("formula") || document.contains("whole_line") ||
            document.contains("parameters")) {
            refuse_node(*samples, "`samples` takes the place of `formula`, `whole_line` and `parameters`");
        }
        return read_samples(path.parent_path() / text_of(*samples, "samples"), name);
    }
    theory::FormulaDefinition definition{.formula = text_of(required_key(document, "formula"), "formula"),
                                         .name = name};
    if (const toml::node* whole_line = document.get("whole_line")) {
        if (!whole_line->is_boolean()) {
            refuse_node(*whole_line, "`whole_line` must be true or false, without quotes");
        }
        definition.whole_line = whole_line->as_boolean()->get();
    }
    if (const toml::node* parameters = document.get("parameters")) {
        for (const auto& [key, value] : table_of(*parameters, "parameters")) {
            definition.parameters.push_back(parameter_of(value, key.str()));
        }
    }
    return theory::formula_family(definition);
}

FamilyFile family_file_of(const toml::table& document, const std::filesystem::path& path) {
    require_known_keys(document, {"name", "formula", "samples", "whole_line", "parameters", "expect"});
    FamilyFile file{family_of(document, path), {}};
    if (const toml::node* expect = document.get("expect")) {
        if (!expect->is_array()) {
            refuse_node(*expect, "write each expectation as [[expect]], with double brackets");
        }
        for (const toml::node& table : *expect->as_array()) {
            file.expectations.push_back(expectation_of(table_of(table, "expect")));
        }
    }
    return file;
}

} // namespace

FamilyFile read_family_file(const std::filesystem::path& path) {
    const std::string text = numerics::read_toml_text(path);
    try {
        return family_file_of(toml::parse(text), path);
    } catch (const toml::parse_error& error) {
        throw InputError(
            fmt::format("{}: line {}: {}", path.string(), error.source().begin.line, error.description()));
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", path.string(), error.what()));
    }
}

theory::Family read_samples(const std::filesystem::path& path, const std::string& name) {
    theory::require_printable_name(name);
    const numerics::Cloud table = numerics::read_cloud(path);
    const auto column = [&](Eigen::Index index) {
        return std::vector(table.col(index).begin(), table.col(index).end());
    };
    try {
        if (table.cols() > 2) {
            throw InputError(
                fmt::format("it has {} columns; give the values alone, or u and the value", table.cols()));
        }
        return theory::table_family(name, table.cols() == 2 ? column(0) : std::vector<double>{},
                                    column(table.cols() - 1));
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", path.string(), error.what()));
    }
}

} // namespace scalelaw::queries
