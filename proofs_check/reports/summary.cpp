#include "proofs_check/reports/summary.hpp"

#include "numerics/numbers/decimal.hpp"
#include "numerics/numbers/interval.hpp"
#include "numerics/numbers/parse.hpp"
#include "numerics/numbers/precision.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fmt/ranges.h>

namespace scalelaw::proofs_check {
namespace {

/// A long decimal is rounded to the six digits, or fewer, that its own rounding leaves certain.
/// Of a summary of replicates, only the mean is kept.
std::string shortened(const std::string& value) {
    if (value.contains(" replicates)")) {
        return value.substr(0, value.find(" ±"));
    }
    constexpr std::size_t longest = 10;
    const auto number = numerics::parse_number(value);
    if (!number || value.size() <= longest) {
        return value;
    }
    const numerics::WorkingPrecision precision(30);
    const Rational half = number->last_place / 2;
    return numerics::known_digits(
        numerics::span_of(numerics::enclose(number->value - half), numerics::enclose(number->value + half)),
        6);
}

} // namespace

Headline headline_of(const ClaimResult& result) {
    const auto& checks = result.record.checks;
    auto shown = std::ranges::find_if(
        checks, [](const Check& check) { return !check.passed && !check.printed.empty(); });
    if (shown == checks.end() && result.record.we_find.empty()) {
        shown = std::ranges::find_if(checks, [](const Check& check) { return !check.printed.empty(); });
    }
    if (shown != checks.end()) {
        return {shown->printed, shortened(shown->value)};
    }
    if (result.record.we_find.empty()) {
        return {"-", "-"};
    }
    return {result.record.paper_says, shortened(result.record.we_find)};
}

std::string_view finding_text(const ClaimResult& result) {
    return result.evidence ? name_of(result.finding) : "-";
}

std::string_view evidence_text(const ClaimResult& result) {
    return result.evidence ? name_of(*result.evidence) : "-";
}

std::string_view scope_text(const ClaimResult& result) {
    return result.evidence ? name_of(result.scope) : "-";
}

std::string written_proof(const ClaimResult& result) {
    return !result.evidence || result.scope == Scope::sampled || result.claim.section == "user"
               ? ""
               : "docs/findings.md";
}

bool needs_correction(const ClaimResult& result) {
    return result.finding != Finding::holds && result.finding != Finding::undecided;
}

bool went_wrong(const ClaimResult& result) {
    return result.status == Status::fail || result.status == Status::error;
}

std::size_t count_status(const Verification& verification, Status status) {
    return std::ranges::count_if(verification.results,
                                 [&](const ClaimResult& result) { return result.status == status; });
}

std::string finding_counts(const Verification& verification) {
    std::map<Finding, int> counts;
    for (const ClaimResult& result : verification.results) {
        if (result.evidence) {
            ++counts[result.finding];
        }
    }
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [finding, count] : counts) {
        parts.push_back(fmt::format("{} {}", count, name_of(finding)));
    }
    return parts.empty() ? "none" : fmt::format("{}", fmt::join(parts, ", "));
}

std::string status_counts(const Verification& verification) {
    const std::size_t skipped = count_status(verification, Status::skipped);
    return fmt::format("{} passed, {} failed{}", count_status(verification, Status::pass),
                       count_status(verification, Status::fail) + count_status(verification, Status::error),
                       skipped > 0 ? fmt::format(", {} skipped", skipped) : "");
}

} // namespace scalelaw::proofs_check
