// bench_detection THREADS compare|monitor|mmd|DETECTOR REFERENCE SAMPLE

#include "benchmarks/timed_call.hpp"
#include "experiments/embeddings/detectors.hpp"
#include "numerics/arrays/reader.hpp"
#include "numerics/kernels/discrepancy.hpp"
#include "shift/compare.hpp"
#include "shift/monitor.hpp"

namespace {

using namespace scalelaw;

benchmarks::Call detection_call(const benchmarks::Words& words) {
    const std::string& task = words.at(0);
    const numerics::Cloud reference = numerics::read_cloud(words.at(1));
    const numerics::Cloud sample = numerics::read_cloud(words.at(2));
    if (task == "compare") {
        return [=] { shift::compare(reference, sample); };
    }
    if (task == "monitor") {
        return [=] {
            shift::Monitor monitor(reference);
            const Eigen::Index rows = monitor.window_rows();
            for (Eigen::Index first = 0; first + rows <= sample.rows(); first += rows) {
                monitor.check(sample.middleRows(first, rows));
            }
        };
    }
    if (task == "mmd") {
        return [mmd = numerics::SquaredMmd(reference, {0.2}), sample] { mmd(sample); };
    }
    for (const experiments::Detector detector : experiments::all_detectors()) {
        if (name_of(detector) == task) {
            return
                [battery = experiments::Battery({reference}, {detector}), sample] { battery.scores(sample); };
        }
    }
    throw std::invalid_argument("unknown task " + task);
}

} // namespace

int main(int argc, char** argv) {
    return benchmarks::time_call(argc, argv, detection_call);
}
