#pragma once

#include "numerics/numbers/evidence.hpp"
#include "queries/arguments/arguments.hpp"
#include "queries/output/json.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/formula/statement.hpp"
#include <variant>

namespace scalelaw::queries {

using QuantityValue = std::variant<numerics::Graded<Rational>, numerics::Graded<Interval>>;

/// Thrown where the request is sound but the quantity does not exist, as when no degree is enough.
class NoValue : public numerics::InputError {
public:
    using InputError::InputError;
};

/// One number of a query's result. Its arguments are named like the flags, without the dashes.
struct Quantity : numerics::Signature {
    std::string meaning;

    /// Takes the flags, and --digits. Throws as the query does, or NoValue.
    QuantityValue (*evaluate)(const Arguments&);

    /// The same as a formula in its arguments, which is undefined outside their ranges; "" if those flags
    /// allow none. A flag that has no one value is `varying_argument`.
    std::string (*formula)(const Arguments&) = nullptr;
};

inline constexpr const char* varying_argument = "?";

/// "--scale" for "scale", and "NAME" for "family".
std::string flag_of(const std::string& argument);

const std::vector<Quantity>& named_quantities();

/// `quantities`, each with its `name`, `meaning`, and `required` and `optional` arguments.
Json list_quantities();

} // namespace scalelaw::queries
