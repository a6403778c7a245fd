#pragma once

#include "numerics/numbers/types.hpp"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace scalelaw::cli {

/// What the user typed, by option name ("--scale") or positional name ("FILE"), with defaults filled in.
/// Each reader throws InputError naming the option and its range.
class Arguments {
public:
    explicit Arguments(std::map<std::string, std::vector<std::string>> values) : values_(std::move(values)) {}

    /// Whether it was given or has a default.
    bool has(const std::string& name) const { return !list(name).empty(); }

    const std::vector<std::string>& list(const std::string& name) const { return values_.at(name); }
    const std::string& text(const std::string& name) const;
    const std::string& choice(const std::string& name, const std::vector<std::string>& allowed) const;

    /// The values of a repeated option, each split at its commas.
    std::vector<std::string> items(const std::string& name) const;

    long integer(const std::string& name, long least, long most) const;

    /// Read exactly: "0.1", "1e-30" or "1/3". `range` completes "must be a number ...".
    Rational number(const std::string& name, const std::string& range,
                    bool (*in_range)(const Rational&)) const;
    Rational between_0_and_1(const std::string& name) const;
    Rational positive(const std::string& name) const;

    /// Up to 100 items, each such a number.
    std::vector<Rational> list_between_0_and_1(const std::string& name) const;

    int digits() const;
    std::uint64_t seed() const;
    bool wants_json() const { return text("--format") == "json"; }

private:
    std::map<std::string, std::vector<std::string>> values_;
};

/// Reads part of an option's value as Arguments::integer reads the whole.
long integer_in(const std::string& name, const std::string& text, long least, long most);

} // namespace scalelaw::cli
