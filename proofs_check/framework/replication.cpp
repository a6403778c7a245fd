#include "proofs_check/framework/replication.hpp"

#include "numerics/numbers/interval.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace scalelaw::proofs_check {
namespace {

/// What the paper prints for the conclusion's numbers, a row a setting.
std::vector<std::vector<PrintedNumber>> printed_rows(const Printed& paper, const Conclusion& conclusion) {
    std::vector<std::vector<PrintedNumber>> rows;
    for (int setting = 0;; ++setting) {
        const std::string suffix = setting == 0 ? "" : fmt::format("_{}", setting);
        if (paper.numbers.contains(conclusion.numbers.front().name + suffix)) {
            rows.emplace_back();
            for (const Measured& number : conclusion.numbers) {
                rows.back().push_back(paper[number.name + suffix]);
            }
        } else if (setting > 0) {
            return rows;
        }
    }
}

std::string measured_text(double value) {
    const bool two_places = value == 0 || (value >= 0.01 && value < 10);
    return two_places ? fmt::format("{:.2f}", value) : fmt::format("{:.3g}", value);
}

} // namespace

Conclusion doubted(Conclusion conclusion) {
    conclusion.is_doubted = true;
    return conclusion;
}

Conclusion at_least(double bound, std::string statement, Measured number) {
    return {fmt::format("{} (at least {})", statement, bound),
            [bound](auto x) { return x[0] >= bound; },
            {std::move(number)}};
}

Conclusion at_most(double bound, std::string statement, Measured number) {
    return {fmt::format("{} (at most {})", statement, bound),
            [bound](auto x) { return x[0] <= bound; },
            {std::move(number)}};
}

Conclusion exceeds(std::string statement, Measured greater, Measured smaller) {
    return {
        std::move(statement), [](auto x) { return x[0] > x[1]; }, {std::move(greater), std::move(smaller)}};
}

void Replication::test(const Conclusion& conclusion, Role role) const {
    int contrary_rows = 0;
    std::vector<std::string> printed;
    const auto rows = printed_rows(*paper_, conclusion);
    for (const auto& row : rows) {
        std::vector<double> values;
        std::vector<std::string> texts;
        for (const PrintedNumber& number : row) {
            values.push_back(numerics::to_double(number.value));
            texts.push_back(number.text);
        }
        contrary_rows += conclusion.condition(values) ? 0 : 1;
        printed.push_back(fmt::format("{}", fmt::join(texts, ", ")));
    }
    std::vector<double> values;
    std::vector<std::string> texts;
    for (const Measured& number : conclusion.numbers) {
        values.push_back(number.value);
        texts.push_back(measured_text(number.value) + (number.detail.empty() ? "" : " " + number.detail));
    }
    const bool replicates = conclusion.condition(values);
    if (!replicates && role != Role::confirms) {
        return;
    }
    if (!replicates && !conclusion.is_doubted) {
        check_.depart_from_correction();
    }
    if (const int weight = replicates ? 1 : 2; !rows.empty() && weight > *headline_weight_) {
        *headline_weight_ = weight;
        check_.headline(rows.front().back().text, measured_text(values.back()));
    }
    const std::string remarks = std::string(replicates ? "" : "; does not replicate") +
                                (contrary_rows == 0 ? "" : "; the printed numbers do not show it");
    check_.as(replicates ? role : Role::shows_gap)
        .that(fmt::format("{}: {}", corpus_->name(), conclusion.statement),
              equal(numerics::sampled(contrary_rows), 0),
              fmt::format("{}{}", fmt::join(texts, ", "), remarks),
              fmt::format("{}", fmt::join(printed, "; ")));
}

decltype(Claim::run) on_each_corpus(void (*replicate)(const Replication&)) {
    return [replicate](const Checks& check, const Printed& paper, const Settings& settings) {
        if (settings.corpora.empty()) {
            throw MissingData("no embeddings; give --embeddings FILE --labels FILE");
        }
        check.depend_on_data();
        int headline_weight = 0;
        for (const auto& corpus : settings.corpora) {
            replicate({check, paper, *corpus, settings.seed, headline_weight});
        }
    };
}

} // namespace scalelaw::proofs_check
