#include "experiments/shapes/sampled_kurtosis.hpp"
#include "experiments/shapes/nets.hpp"
#include "experiments/shapes/samplers.hpp"
#include "numerics/persistence/rips.hpp"
#include "numerics/random/replicates.hpp"
#include "numerics/statistics/moments.hpp"
#include "proofs_check/claims/topics.hpp"
#include "proofs_check/framework/sampled.hpp"

#include <fmt/format.h>

namespace scalelaw::proofs_check {
namespace {

using numerics::Cloud;
using numerics::RandomStream;
using numerics::Seed;

int radial_sample_size(int dimension) {
    return dimension == 2 ? 400 : 300;
}

std::vector<double> kurtosis_draws(const Settings& settings, const std::string& name,
                                   const std::function<Cloud(RandomStream&)>& sample) {
    return numerics::replicate(
        Seed(settings.seed)[name], many_replicates(settings),
        [&](RandomStream& stream) { return numerics::mardia_kurtosis(sample(stream)); });
}

void radial_sampled(const Checks& check, const Printed& paper, const Settings& settings) {
    for (const bool shell : {true, false}) {
        for (const int dimension : {2, 3}) {
            const char* shape = shell ? "shell" : "ball";
            const int count = radial_sample_size(dimension);
            const std::string name = fmt::format("b of the {}, d = {}", shape, dimension);
            const auto draws = kurtosis_draws(settings, name, [&](RandomStream& stream) {
                return (shell ? experiments::sample_sphere : experiments::sample_ball)(count, dimension,
                                                                                       stream);
            });
            check_printed_draw(check, name, draws, paper[fmt::format("{}_{}d", shape, dimension)]);
            const auto radius = shell ? theory::shell_radius() : theory::ball_radius(dimension);
            check_mean(check, "its mean", draws,
                       experiments::radial_kurtosis_expansion(dimension, radius).mean_at(count));
        }
    }
    check.that("the printed b of each shell is below the ball's",
               less(paper["shell_2d"].value, paper["ball_2d"].value) &&
                   less(paper["shell_3d"].value, paper["ball_3d"].value));
}

void check_barcodes_under_map(const Checks& check, int dimension, double condition, RandomStream stream) {
    const auto bars = [&](const Cloud& points) { return numerics::rips_barcode(points, {dimension - 1}); };
    const Cloud shell = experiments::sample_sphere(radial_sample_size(dimension), dimension, stream);
    const Cloud mapped = experiments::stretched(shell, condition, stream);
    const double before = numerics::longest_finite_bar(bars(shell).back()).length();
    const double after = numerics::longest_finite_bar(bars(mapped).back()).length();
    check.that("the map shortens the hole's bar by over a quarter", less(after, 0.75 * before),
               fmt::format("{:.3f} to {:.3f}", before, after));
    const double change =
        numerics::bar_by_bar_distance(bars(numerics::whitened(shell)), bars(numerics::whitened(mapped)));
    check.that("after whitening the bars are the same", less(change, 1e-10),
               fmt::format("they differ by {:.0e}", change));
}

void radial_affine_sampled(const Checks& check, const Printed& paper, const Settings& settings) {
    for (const int dimension : {2, 3}) {
        const double condition = dimension == 2 ? 3.7 : 6.3;
        const int count = radial_sample_size(dimension);
        const std::string name = fmt::format("b of the shell at condition {}, d = {}", condition, dimension);
        const auto draws = kurtosis_draws(settings, name, [&](RandomStream& stream) {
            return experiments::stretched(experiments::sample_sphere(count, dimension, stream), condition,
                                          stream);
        });
        check_printed_draw(check, name, draws, paper[fmt::format("shell_{}d", dimension)]);
        check_mean(check, "its mean", draws,
                   experiments::radial_kurtosis_expansion(dimension, theory::shell_radius()).mean_at(count));
        check_barcodes_under_map(check, dimension, condition,
                                 RandomStream(Seed(settings.seed)[name]["bars"]));
    }
}

void mixture_sampled(const Checks& check, const Printed& paper, const Settings& settings) {
    constexpr int count = 240;
    constexpr int dimension = 3;
    constexpr double offset = 1.5;
    constexpr double width = 0.3;
    const auto clusters = [&](RandomStream& stream) {
        return experiments::sample_two_clusters(count, dimension, offset, width, stream);
    };
    const auto bimodal = kurtosis_draws(settings, "two clusters", clusters);
    check_printed_draw(check, "b of two clusters", bimodal, paper["two_clusters"]);
    check_mean(check, "its mean", bimodal,
               experiments::two_cluster_kurtosis_expansion(dimension, offset, width).mean_at(count));
    const auto normal = kurtosis_draws(settings, "normal cloud", [&](RandomStream& stream) {
        return stream.normal_cloud(count, dimension);
    });
    check_printed_draw(check, "b of a normal cloud", normal, paper["normal"]);
    check.that("the printed b of the clusters is the lower",
               less(paper["two_clusters"].value, paper["normal"].value));
    const double exact = experiments::mean_normal_kurtosis(count, dimension);
    check_mean(check, "its mean", normal, {exact, exact});
    const auto has_two_components = [&](RandomStream& stream) {
        const double scale = 3 * width;
        const numerics::Diagram components = numerics::rips_barcode(clusters(stream), {0, scale}).front();
        return numerics::bars_spanning(components, scale, scale) == 2 ? 1.0 : 0.0;
    };
    check_mean_above(
        check, "share of clouds with β₀ = 2 at three widths",
        numerics::replicate(Seed(settings.seed)["components"], settings.replicates, has_two_components), 0.5);
}

void star_kurtosis(const Checks& check, const Printed& paper, const Settings& settings) {
    constexpr int most_arms = 8;
    const auto least_auc = [](RandomStream& stream) {
        double least = 1;
        for (int arms = 2; arms <= most_arms; ++arms) {
            least = std::min(least, experiments::star_kurtosis_auc(arms, stream));
        }
        return least;
    };
    check_printed_draw(check, "least AUC over 2 to 8 arms",
                       numerics::replicate(Seed(settings.seed)["star"], settings.replicates, least_auc),
                       paper["auc"]);
    check.that("the printed AUC shows detection (at least 0.9)",
               at_most(Rational(9, 10), paper["auc"].value));
    check.for_all("each star is one loop, on 1000 points", from_to("arms", 2, most_arms), [](int arms) {
        return equal(experiments::betti_numbers(experiments::star_net(1000, arms), 1), std::vector{1, 1});
    });
}

} // namespace

std::vector<Claim> sampled_kurtosis_claims() {
    return {
        {.id = "radial.sampled",
         .section = "3",
         .statement = "Samples of the shell and of the ball in two and three dimensions have the measured "
                      "kurtosis.",
         .method = "400 points in the plane and 300 in space, as in the paper's experiments. Each printed "
                   "value must lie within the order statistics of the replicates, whose mean must agree "
                   "with the population value plus its bias to first order in 1/n.",
         .run = radial_sampled},
        {.id = "radial.affine-sampled",
         .section = "3",
         .statement = "A sampled shell keeps its kurtosis under an affine map. Its barcode does not, unless "
                      "the cloud is whitened first.",
         .method = "The sizes of radial.sampled, under random maps of condition 3.7 in the plane and 6.3 in "
                   "space. The barcodes, H1 and H2, are those of one cloud in each dimension.",
         .run = radial_affine_sampled},
        {.id = "mixture.sampled",
         .section = "3",
         .statement = "A cloud of two clusters has two components, and a lower measured kurtosis than a "
                      "normal cloud.",
         .method = "240 points in space, in halves of width 0.3 at ±1.5, as in the paper's experiments. The "
                   "normal mean is Mardia's exact one, and that of the clusters holds to first order in "
                   "1/n.",
         .run = mixture_sampled},
        {.id = "star.kurtosis",
         .section = "3",
         .statement = "At matched covariance, kurtosis tells a star-shaped loop of up to eight arms from "
                      "the filled star.",
         .method = "The curve r = 1 + 0.4·cos kθ against its filling dilated by √2, with 200 points and "
                   "noise 0.02, as in the paper's experiments. Each AUC is from 16 clouds a side "
                   "(inferred).",
         .run = star_kurtosis},
    };
}

} // namespace scalelaw::proofs_check
