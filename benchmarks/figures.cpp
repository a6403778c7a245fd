// bench_figures THREADS NAME [REPLICATES]: the data of one figure, without gnuplot.

#include "benchmarks/timed_call.hpp"
#include "figures/drawing/drawing.hpp"
#include "figures/plots/catalogue.hpp"

int main(int argc, char** argv) {
    using namespace scalelaw;
    return benchmarks::time_call(argc, argv, [](const benchmarks::Words& words) -> benchmarks::Call {
        figures::Inputs inputs;
        if (words.size() > 1) {
            inputs.settings.replicates = std::stoi(words[1]);
        }
        return [inputs, figure = figures::select_figures({words.at(0)}, inputs).at(0)] {
            figures::data_of(figure, inputs);
        };
    });
}
