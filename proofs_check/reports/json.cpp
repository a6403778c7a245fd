#include "proofs_check/reports/json.hpp"

#include "numerics/core/version.hpp"
#include "numerics/numbers/decimal.hpp"
#include "proofs_check/reports/reports.hpp"
#include "proofs_check/reports/summary.hpp"

namespace scalelaw::proofs_check {

using queries::Json;

Json json_of(const ClaimResult& result) {
    const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    Json checks = Json::array();
    for (const Check& check : result.record.checks) {
        checks.push_back({{"name", check.name},
                          {"printed", or_null(check.printed)},
                          {"value", check.value},
                          {"passed", check.passed},
                          {"evidence", name_of(check.evidence)},
                          {"role", name_of(check.role)}});
    }
    Json counterexample = result.record.counterexample ? Json::object() : Json();
    if (result.record.counterexample) {
        for (const auto& [name, value] : *result.record.counterexample) {
            counterexample[name] = numerics::exact_text(value);
        }
    }
    return {{"id", result.claim.id},
            {"section", result.claim.section},
            {"status", name_of(result.status)},
            {"finding", result.evidence ? Json(name_of(result.finding)) : Json()},
            {"expected", name_of(result.expected)},
            {"evidence", result.evidence ? Json(name_of(*result.evidence)) : Json()},
            {"scope", result.evidence ? Json(name_of(result.scope)) : Json()},
            {"counterexample", counterexample},
            {"proof", or_null(written_proof(result))},
            {"reason", or_null(result.reason)},
            {"statement", result.claim.statement},
            {"method", result.claim.method},
            {"correction", or_null(result.claim.correction)},
            {"checks", checks}};
}

Json json_of(const Verification& verification) {
    Json claims = Json::array();
    for (const ClaimResult& result : verification.results) {
        claims.push_back(json_of(result));
    }
    const Settings& settings = verification.settings;
    return {{"schema", 1},           {"version", numerics::version()},    {"digits", settings.digits},
            {"seed", settings.seed}, {"replicates", settings.replicates}, {"claims", claims}};
}

std::string json_report(const Verification& verification) {
    return queries::json_text(json_of(verification));
}

} // namespace scalelaw::proofs_check
