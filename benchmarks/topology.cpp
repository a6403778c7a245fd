// bench_topology THREADS barcode FILE MAX_DIM [THRESHOLD]
// bench_topology THREADS read FILE
// bench_topology THREADS match POINTS

#include "benchmarks/timed_call.hpp"
#include "experiments/matching/loss.hpp"
#include "experiments/shapes/samplers.hpp"
#include "numerics/arrays/reader.hpp"
#include "numerics/persistence/rips.hpp"

int main(int argc, char** argv) {
    using namespace scalelaw;
    return benchmarks::time_call(argc, argv, [](const benchmarks::Words& words) -> benchmarks::Call {
        if (words.at(0) == "read") {
            return [path = words.at(1)] { numerics::read_cloud(path); };
        }
        if (words.at(0) == "match") {
            numerics::RandomStream stream(numerics::Seed(1));
            const int count = std::stoi(words.at(1));
            const numerics::Cloud disk = experiments::sample_ball(count, 2, stream);
            const numerics::Cloud circle =
                experiments::with_noise(experiments::sample_sphere(count, 2, stream), 0.03, stream);
            return [=] {
                experiments::match_cloud(
                    disk, circle, experiments::weights_through(experiments::MatchingLevel::kurtosis), 2000);
            };
        }
        const numerics::RipsOptions options{std::stoi(words.at(2)),
                                            words.size() > 3 ? std::stod(words[3]) : numerics::never};
        return [options, points = numerics::read_cloud(words.at(1))] {
            numerics::rips_barcode(points, options);
        };
    });
}
