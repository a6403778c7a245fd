#include "proofs_check/runner.hpp"

#include "numerics/core/call.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/parallel/parallel.hpp"

#include <fmt/format.h>

#include <chrono>
#include <fmt/ranges.h>

namespace scalelaw::proofs_check {
namespace {

std::string describe_failures(const std::vector<Check>& checks) {
    std::vector<std::string> failures;
    for (const Check& check : checks) {
        if (!check.passed) {
            const std::string printed = check.printed.empty() ? "" : "printed " + check.printed + ", ";
            failures.push_back(fmt::format("{}: {}found {}", check.name, printed, check.value));
        }
    }
    return fmt::format("{}", fmt::join(failures, "; "));
}

/// The paper now states the correction. The checks that led to it remain its evidence.
void adopt_correction(ClaimResult& result, bool correction_applies) {
    std::erase_if(result.record.checks, [&](const Check& check) {
        return std::ranges::count(result.claim.corrected_numbers, check.number) > 0 &&
               !check.name.ends_with("as corrected");
    });
    if (!result.claim.correction.empty()) {
        result.claim.statement = fmt::format("As corrected: {} The first edition: {}",
                                             result.claim.correction, result.claim.statement);
    }
    result.record.paper_says = "corrected";
    result.expected = Finding::holds;
    if (correction_applies) {
        result.finding = Finding::holds;
    } else if (result.record.depends_on_data && result.finding != Finding::undecided) {
        result.finding = Finding::unsupported;
    }
}

void judge(ClaimResult& result, const PaperEntry& entry) {
    const Record& record = result.record;
    const bool refuted = record.counterexample && result.claim.section == "user";
    result.finding = refuted ? Finding::refuted : finding_of(record.checks);
    const bool correction_applies = result.finding == entry.expected && !record.departs_from_correction;
    if (entry.revision == Revision::corrected) {
        adopt_correction(result, correction_applies);
    }
    result.evidence = weakest_evidence(record.checks);
    const bool decided = result.finding != Finding::undecided && result.evidence <= Evidence::certified;
    result.scope = result.evidence == Evidence::statistical ? Scope::sampled
                   : record.covers_its_range && decided     ? Scope::proved
                                                            : Scope::cases;
    // An assertion may be expected to be false, but that excuses no wrong number.
    std::vector<Check> binding = record.checks;
    std::erase_if(binding, [&](const Check& check) {
        return refuted && entry.expected == Finding::refuted && check.number.empty();
    });
    result.reason = describe_failures(binding);
    if (result.reason.empty() && (record.depends_on_data || result.finding == entry.also_accepted)) {
        result.expected = result.finding;
    }
    if (result.finding == Finding::holds || (record.depends_on_data && !correction_applies)) {
        result.claim.correction.clear(); // It describes the finding that we expect.
    }
    if (refuted || (result.claim.correction.empty() && result.finding > Finding::holds &&
                    result.finding < Finding::undecided)) {
        result.claim.correction = refuted ? describe_failures(record.checks)
                                          : "On these data, a conclusion of the paper does not replicate.";
    }
    if (result.reason.empty() && result.finding != result.expected) {
        result.reason = fmt::format("the finding is '{}', but '{}' is expected", name_of(result.finding),
                                    name_of(result.expected));
    }
    result.status = result.reason.empty() ? Status::pass : Status::fail;
}

} // namespace

bool Verification::passed() const {
    return std::ranges::all_of(results, [](const ClaimResult& result) {
        return result.status == Status::pass || result.status == Status::skipped;
    });
}

ClaimResult run_claim(const Claim& claim, const PaperEntry& entry, const Settings& settings) {
    constexpr int guard_digits = 30;
    const auto start = std::chrono::steady_clock::now();
    ClaimResult result;
    result.claim = claim;
    result.expected = entry.expected;
    if (entry.revision == Revision::withdrawn) {
        result.status = Status::skipped;
        result.reason = "withdrawn";
        return result;
    }
    try {
        const numerics::WorkingPrecision precision(settings.digits + guard_digits);
        claim.run(Checks(result.record, settings.digits), entry.printed, settings);
        judge(result, entry);
    } catch (const numerics::Cancelled&) {
        throw;
    } catch (const MissingData& missing) {
        result.status = Status::skipped;
        result.reason = missing.what();
    } catch (const std::exception& error) {
        result.status = Status::error;
        result.reason = error.what();
    }
    result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return result;
}

Verification verify(const std::vector<Claim>& claims, const Paper& paper, const Settings& settings,
                    bool strict) {
    numerics::Progress progress("claims", claims.size());
    const auto run_one = [&](std::size_t index) {
        ClaimResult result = run_claim(claims[index], paper.at(claims[index].id), settings);
        if (strict && result.status == Status::pass && result.finding > Finding::loose) {
            result.status = Status::fail;
            result.reason =
                fmt::format("the finding is '{}', and a strict run allows only 'holds' and 'loose'",
                            name_of(result.finding));
        }
        progress.advance();
        return result;
    };
    return {settings, numerics::parallel_map(claims.size(), run_one)};
}

} // namespace scalelaw::proofs_check
