#include "experiments/shapes/sampled_annulus.hpp"
#include "experiments/shapes/sampled_kurtosis.hpp"
#include "numerics/numbers/interval.hpp"
#include "numerics/persistence/rips.hpp"
#include "numerics/random/replicates.hpp"
#include "numerics/statistics/moments.hpp"
#include "numerics/statistics/summary.hpp"
#include "proofs_check/claims/topics.hpp"
#include "proofs_check/framework/sampled.hpp"

#include <fmt/format.h>

#include <numbers>

namespace scalelaw::proofs_check {
namespace {

using experiments::AnnulusAndDisk;
using experiments::CovarianceGaps;
using numerics::measured;

/// What is cheap to measure gets this many replicates, of which the first are those of the barcodes.
std::size_t annulus_moment_replicates(const Settings& settings) {
    return std::max(settings.replicates, 1000);
}

template <class Measure>
auto over_annuli(const Settings& settings, std::size_t replicates, const Measure& measure) {
    return numerics::replicate(numerics::Seed(settings.seed)["annulus"], replicates, [&](auto& stream) {
        return measure(experiments::sample_annulus_and_disk(stream));
    });
}

void check_annulus_bars(const Checks& check, const Printed& paper, const Settings& settings) {
    struct LongestBars {
        numerics::Bar annulus;
        numerics::Bar disk;
    };
    const auto bars = over_annuli(settings, settings.replicates, [](const AnnulusAndDisk& clouds) {
        return LongestBars{numerics::rips_loops(clouds.annulus).at(0),
                           numerics::rips_loops(clouds.disk).at(0)};
    });
    check_printed_draw(check, "longest H1 bar of the annulus",
                       measured(bars, [](const LongestBars& bar) { return bar.annulus.length(); }),
                       paper["annulus_bar"]);
    check_printed_draw(check, "longest H1 bar of the disk",
                       measured(bars, [](const LongestBars& bar) { return bar.disk.length(); }),
                       paper["disk_bar"]);
    // A triangle that covers the centre has an edge at least as long as the hole's inscribed triangle.
    const double limit = std::numbers::sqrt3 * experiments::sampled_inner_radius();
    const auto deaths = measured(bars, [](const LongestBars& bar) { return bar.annulus.death; });
    check_none_below(check, "no sample's loop dies before the annulus's own, at √3·a*", deaths, limit);
}

void annulus_sampled(const Checks& check, const Printed& paper, const Settings& settings) {
    check_annulus_bars(check, paper, settings);
    // The shell's b is 4/3 below the disk's; a quarter of that is no longer alike.
    check.that("the printed numbers show like kurtosis (within 1/3) and a bar over twice as long",
               less(3 * abs(paper["annulus_kurtosis"].value - paper["disk_kurtosis"].value), 1) &&
                   less(2 * paper["disk_bar"].value, paper["annulus_bar"].value));
    const auto kurtoses =
        over_annuli(settings, annulus_moment_replicates(settings), [](const AnnulusAndDisk& clouds) {
            return std::array{numerics::mardia_kurtosis(clouds.annulus),
                              numerics::mardia_kurtosis(clouds.disk)};
        });
    for (const bool disk : {false, true}) {
        const std::string shape = disk ? "disk" : "annulus";
        const auto draws = measured(kurtoses, [&](const auto& pair) { return pair[disk ? 1 : 0]; });
        const theory::RadialMoments radius =
            disk ? theory::ball_radius(2) : experiments::sampled_annulus_radius();
        check_printed_draw(check, "b of the " + shape, draws, paper[shape + "_kurtosis"]);
        check_mean(
            check, "its mean", draws,
            experiments::radial_kurtosis_expansion(2, radius).mean_at(experiments::annulus_sample_size));
    }
}

void annulus_floor(const Checks& check, const Printed& paper, const Settings& settings) {
    const auto gaps =
        over_annuli(settings, annulus_moment_replicates(settings), experiments::covariance_gaps);
    const PrintedNumber& printed = paper["covariance_gap"];
    check_printed_draw(check, "‖ΔΣ‖", measured(gaps, &CovarianceGaps::plain), printed);

    const Checks instead = check.as(Role::reinterprets);
    const double offset = experiments::population_covariance_gap();
    check.corrects(paper, "covariance_gap", numerics::estimated(numerics::to_rational(Real(offset))));
    const CovarianceGaps mean_squares = experiments::mean_square_covariance_gaps();
    const double floor = std::sqrt(mean_squares.dilated);
    instead.that("the populations differ by more than the sampling floor", less(floor, offset),
                 fmt::format("{:.10f} against a root mean square of {:.3f}", offset, floor));
    constexpr double reach = 0.035; // The least that rounds to the first edition's 0.04.

    for (const auto gap : {&CovarianceGaps::plain, &CovarianceGaps::dilated}) {
        const bool dilated = gap == &CovarianceGaps::dilated;
        const std::string which = dilated ? "dilated" : "undilated";
        check_mean(instead, which + ", ‖ΔΣ‖²",
                   measured(gaps, [&](const CovarianceGaps& draw) { return draw.*gap * draw.*gap; }),
                   {mean_squares.*gap, mean_squares.*gap});
        const auto reached =
            measured(gaps, [&](const CovarianceGaps& draw) { return draw.*gap >= reach ? 1 : 0; });
        (dilated ? check_mean_below : check_mean_above)(instead, which + ", share of draws that reach 0.035",
                                                        reached, 0.05);
    }
}

} // namespace

std::vector<Claim> sampled_annulus_claims() {
    return {
        {.id = "annulus.sampled",
         .section = "3",
         .statement = "Samples of the annulus and of the disk have like kurtosis, but only the annulus has "
                      "a long H1 bar.",
         .method = "1200 points a cloud, with the annulus not dilated, as in the paper's experiments. The "
                   "mean kurtosis must agree with 16/3 plus its bias to first order in 1/n.",
         .run = annulus_sampled},
        {.id = "annulus.floor",
         .section = "3",
         .statement = "The measured difference between the covariances of the annulus and the disk is at "
                      "the sampling floor.",
         .method = "The clouds of annulus.sampled, as they are and with the annulus dilated to the disk's "
                   "covariance. Their mean square differences are compared with closed forms.",
         .correction = "Much of that difference is not noise. Without a dilation by 1.0416 the populations' "
                       "covariances differ by 0.0277, while the sampling floor is 0.019. After the dilation "
                       "they are equal, and the counterexample stands.",
         .run = annulus_floor,
         .corrected_numbers = {"covariance_gap"}},
    };
}

} // namespace scalelaw::proofs_check
