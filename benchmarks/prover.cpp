#include "benchmarks/timed_call.hpp"
#include "queries/assertions/assertion.hpp"

// bench_prover THREADS RANGE ASSERTION, in the variable x. It fails unless the assertion is proved.
int main(int argc, char** argv) {
    using namespace scalelaw;
    return benchmarks::time_call(argc, argv, [](const benchmarks::Words& words) -> benchmarks::Call {
        return [words] {
            if (!queries::Assertion(words.at(1), {{"x", words.at(0)}}).decide().truth.proved()) {
                throw std::runtime_error("not proved: " + words.at(1));
            }
        };
    });
}
