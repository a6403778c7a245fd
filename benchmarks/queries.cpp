#include "benchmarks/timed_call.hpp"
#include "queries/families/family.hpp"
#include "queries/families/spectrum.hpp"
#include "queries/theory/degree.hpp"
#include "queries/theory/shells.hpp"

// bench_queries THREADS shells|degree|family|spectrum FLAG VALUE ... times a query from its arguments to its
// JSON.
int main(int argc, char** argv) {
    using namespace scalelaw;
    using namespace scalelaw::queries;
    return benchmarks::time_call(argc, argv, [](const benchmarks::Words& words) -> benchmarks::Call {
        Arguments given({});
        for (std::size_t k = 1; k < words.size(); k += 2) {
            given = given.with(words[k], words.at(k + 1));
        }
        return [given, name = words.at(0)] {
            const Json result = name == "shells"   ? json_of(shells(ShellsRequest::from(given)))
                                : name == "degree" ? json_of(degree(DegreeRequest::from(given)))
                                : name == "family" ? json_of(family(FamilyRequest::from(given)))
                                                   : json_of(spectrum(SpectrumRequest::from(given)));
        };
    });
}
