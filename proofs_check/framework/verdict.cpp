#include "proofs_check/framework/verdict.hpp"

#include <algorithm>
#include <array>

namespace scalelaw::proofs_check {
namespace {

template <class Enum, class... Names>
std::string_view name_at(Enum value, Names... names) {
    return std::array{std::string_view(names)...}.at(static_cast<std::size_t>(value));
}

} // namespace

std::string_view name_of(Finding finding) {
    return name_at(finding, "holds", "loose", "artefact", "unsupported", "false", "undecided");
}

std::string_view name_of(Status status) {
    return name_at(status, "pass", "fail", "error", "skipped");
}

std::string_view name_of(Scope scope) {
    return name_at(scope, "proved", "cases", "sampled");
}

std::string_view name_of(Role role) {
    return name_at(role, "as stated", "sharper", "what it measures", "gap", "counterexample", "repair");
}

std::optional<Finding> finding_named(std::string_view name) {
    for (const Finding finding :
         {Finding::holds, Finding::loose, Finding::artefact, Finding::unsupported, Finding::refuted}) {
        if (name_of(finding) == name) {
            return finding;
        }
    }
    return std::nullopt;
}

std::optional<Evidence> weakest_evidence(const std::vector<Check>& checks) {
    std::optional<Evidence> weakest;
    for (const Check& check : checks) {
        weakest = std::max(weakest.value_or(Evidence::exact), check.evidence);
    }
    return weakest;
}

Finding finding_of(const std::vector<Check>& checks) {
    const auto any = [&](auto predicate) { return std::ranges::any_of(checks, predicate); };
    const auto shown = [&](Role role) { return any([&](const Check& check) { return check.role == role; }); };
    if (checks.empty() || any([](const Check& check) { return !check.passed; })) {
        return Finding::undecided;
    }
    if (shown(Role::counterexample)) {
        return shown(Role::repairs) ? Finding::refuted : Finding::undecided;
    }
    if (shown(Role::shows_gap)) {
        return Finding::unsupported;
    }
    if (shown(Role::reinterprets)) {
        return Finding::artefact;
    }
    return shown(Role::sharpens) ? Finding::loose : Finding::holds;
}

} // namespace scalelaw::proofs_check
