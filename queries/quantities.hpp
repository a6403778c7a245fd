#pragma once

#include "numerics/numbers/evidence.hpp"
#include "queries/arguments/arguments.hpp"
#include "queries/output/json.hpp"

#include <variant>

namespace scalelaw::queries {

using QuantityValue = std::variant<numerics::Graded<Rational>, numerics::Graded<Interval>>;

/// One number of a query's result, by name.
struct Quantity {
    std::string name;
    std::string meaning;
    /// Named like the flags, without the dashes.
    std::vector<std::string> required;
    std::vector<std::string> optional;
    /// Takes the flags, and --digits. Throws as the query does, and InputError if the result lacks the
    /// number.
    QuantityValue (*evaluate)(const Arguments&);
};

const std::vector<Quantity>& named_quantities();

/// `quantities`, each with its `name`, `meaning`, and `required` and `optional` arguments.
Json list_quantities();

} // namespace scalelaw::queries
