#pragma once

#include "queries/arguments/argument_types.hpp"

#include <functional>
#include <map>
#include <optional>
#include <span>

namespace scalelaw::queries {

/// What a user gave, as text, by flag ("--scale") or by the name of a position ("FILE"). Each request has a
/// function `from` that reads it.
class Arguments {
public:
    using Values = std::map<std::string, std::vector<std::string>>;

    using Profile = std::function<double(double u, std::span<const double> parameters)>;

    explicit Arguments(Values values) : values_(std::move(values)) {}

    bool has(const std::string& name) const { return !list(name).empty(); }
    const std::vector<std::string>& list(const std::string& name) const;

    /// A copy in which that name has this one value.
    Arguments with(const std::string& name, const std::string& value) const {
        Arguments copy = *this;
        copy.values_[name] = {value};
        return copy;
    }

    /// The last value. Throws InputError if there is none.
    const std::string& text(const std::string& name) const;

    /// The values of a repeated option, each split at its commas.
    std::vector<std::string> items(const std::string& name) const;

    template <class Field>
    Field required() const {
        return Field(text(Field::flag));
    }

    /// Replaces the default of each field that was given. A list has at most 100 items.
    template <class... Fields>
    void fill(Fields&... fields) const {
        (fill_one(fields), ...);
    }

    /// A function in the place of --formula, for callers that have one.
    Profile profile;

private:
    template <class Field>
    void fill_one(Field& field) const {
        if (has(Field::flag)) {
            field = required<Field>();
        }
    }

    template <class Field>
    void fill_one(std::optional<Field>& field) const {
        if (has(Field::flag)) {
            field = required<Field>();
        }
    }

    template <class Field>
    void fill_one(std::vector<Field>& fields) const {
        if (has(Field::flag)) {
            const std::vector<std::string> texts = short_list(Field::flag);
            fields = std::vector<Field>(texts.begin(), texts.end());
        }
    }

    std::vector<std::string> short_list(const std::string& name) const;

    Values values_;
};

/// The value of --threads, held to what the processors can use.
int useful_threads(const Arguments& arguments);

} // namespace scalelaw::queries
