#include "cli/shift_options.hpp"

#include "numerics/arrays/reader.hpp"
#include "theory/detection/compare.hpp"

#include <fmt/format.h>

namespace scalelaw::cli {

Option reference_option() {
    return {"REFERENCE", "Healthy points, a point a row (.npy or delimited text)", Arity::required};
}

Option reduce_option() {
    return {"--reduce", "Work on this many principal components (default: all columns as they are)"};
}

numerics::Cloud read_points(const Arguments& arguments, const std::string& name) {
    numerics::Cloud points = numerics::read_cloud(arguments.text(name));
    theory::require_comparable(points, arguments.text(name));
    return points;
}

std::optional<Eigen::Index> reduction_of(const Arguments& arguments, Eigen::Index columns) {
    return arguments.has("--reduce") ? std::optional(arguments.integer("--reduce", 1, columns))
                                     : std::nullopt;
}

void add_account(const std::optional<theory::Account>& account, proofs_check::Json& result) {
    using proofs_check::Json;
    result["change"] = account ? Json(account->excess ? "excess" : "deficit") : Json();
    result["scale"] = account ? Json(account->scale) : Json();
    result["mass"] = account ? Json(account->mass) : Json();
    result["rows"] = account ? Json(account->rows) : Json::array();
}

std::string leading_rows(const theory::Account& account) {
    constexpr std::size_t most = 10;
    const auto shown = std::span(account.rows).first(std::min(most, account.rows.size()));
    return fmt::format("{}{}", fmt::join(shown, " "), account.rows.size() > most ? " ..." : "");
}

} // namespace scalelaw::cli
