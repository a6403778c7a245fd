#pragma once

#include "queries/arguments/arguments.hpp"
#include "queries/output/json.hpp"

#include <ostream>

namespace scalelaw::cli {

using queries::Arguments;

enum class Exit { success = 0, negative_verdict = 1, error = 2 };

enum class Arity { optional, required, repeated, flag };

/// A name that starts with "--" is an option; any other ("FILE") is positional. Ranges and defaults belong to
/// the command's request, and `help` only tells of them.
struct Option {
    std::string name;
    std::string help;
    Arity arity = Arity::optional;
};

/// A subcommand. Each also gets --format, by default its first, and --threads.
struct Command {
    std::string name;
    std::string summary;
    std::string example;
    std::vector<Option> options;
    Exit (*run)(const Arguments&, std::ostream&);
    std::vector<std::string> formats{"text", "json"};
};

inline bool wants_json(const Arguments& arguments) {
    return arguments.text("--format") == "json";
}

/// Prints a result as JSON, or as `text_of` gives it.
template <class Result, class Text>
Exit print(const Result& result, const Text& text_of, const Arguments& arguments, std::ostream& out) {
    out << (wants_json(arguments) ? queries::json_text(json_of(result)) : text_of(result));
    return Exit::success;
}

} // namespace scalelaw::cli
