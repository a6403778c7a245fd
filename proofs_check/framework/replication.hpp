#pragma once

#include "experiments/embeddings/corpus.hpp"
#include "proofs_check/framework/claim.hpp"

#include <span>
#include <vector>

// The paper's embedding models are not ours, so its numbers cannot be matched digit for digit. A conclusion
// is instead one condition, which the printed numbers and the measured ones must both meet.

namespace scalelaw::proofs_check {

/// A measured number, and the name in paper.toml of the paper's number that it stands beside.
struct Measured {
    std::string name;
    double value;
    std::string detail{}; ///< Shown after the value.
};

struct Conclusion {
    std::string statement;
    std::function<bool(std::span<const double>)> condition;
    std::vector<Measured> numbers;
    bool is_doubted = false;
};

/// One that the claim's correction gives up.
Conclusion doubted(Conclusion conclusion);

Conclusion at_least(double bound, std::string statement, Measured number);
Conclusion at_most(double bound, std::string statement, Measured number);
Conclusion exceeds(std::string statement, Measured greater, Measured smaller);

/// The checks of one claim on one corpus.
class Replication {
public:
    /// The corpora of a claim share `headline_weight`, at first 0: the headline goes to the first printed
    /// number that does not replicate, or else to the first of all.
    Replication(const Checks& check, const Printed& paper, const experiments::Corpus& corpus,
                std::uint64_t seed, int& headline_weight)
        : check_(check), paper_(&paper), corpus_(&corpus), seed_(seed), headline_weight_(&headline_weight) {}

    /// As given, not reduced.
    const experiments::Corpus& corpus() const { return *corpus_; }
    numerics::Seed seed() const { return seed_; }

    /// A conclusion that does not replicate is a gap; one that the printed numbers contradict fails. If the
    /// paper has several settings, their numbers are NAME_1, NAME_2, ... A conclusion of ours, in another
    /// role, is left out where it does not hold.
    void test(const Conclusion& conclusion, Role role = Role::confirms) const;

private:
    Checks check_;
    const Printed* paper_;
    const experiments::Corpus* corpus_;
    numerics::Seed seed_;
    int* headline_weight_;
};

/// The `run` of a claim that is replicated on each corpus of the settings, and skipped without one.
decltype(Claim::run) on_each_corpus(void (*replicate)(const Replication&));

} // namespace scalelaw::proofs_check
