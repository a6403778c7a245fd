// bench_topology THREADS barcode FILE MAX_DIM [THRESHOLD]
// bench_topology THREADS read FILE

#include "benchmarks/timed_call.hpp"
#include "numerics/arrays/reader.hpp"
#include "numerics/persistence/rips.hpp"

int main(int argc, char** argv) {
    using namespace scalelaw;
    return benchmarks::time_call(argc, argv, [](const benchmarks::Words& words) -> benchmarks::Call {
        if (words.at(0) == "read") {
            return [path = words.at(1)] { numerics::read_cloud(path); };
        }
        const numerics::RipsOptions options{std::stoi(words.at(2)),
                                            words.size() > 3 ? std::stod(words[3]) : numerics::never};
        return [options, points = numerics::read_cloud(words.at(1))] {
            numerics::rips_barcode(points, options);
        };
    });
}
