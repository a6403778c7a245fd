#include "cli/numbers_out.hpp"

#include "numerics/core/parallel.hpp"
#include "numerics/numbers/decimal.hpp"

namespace scalelaw::cli {

std::vector<std::string> decimals(const std::vector<Interval>& values, int digits) {
    return numerics::parallel_map(values.size(),
                                  [&](std::size_t i) { return numerics::decimal(values[i], digits); });
}

proofs_check::Json whole_number_json(const Integer& value) {
    return abs(value) <= 1L << 53 ? proofs_check::Json(value.convert_to<long>())
                                  : proofs_check::Json(value.str());
}

std::string plain_text(const proofs_check::Json& value, const std::string& absent) {
    return value.is_null() ? absent : value.is_string() ? value.get<std::string>() : value.dump();
}

} // namespace scalelaw::cli
