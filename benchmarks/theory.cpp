#include "benchmarks/timed_call.hpp"
#include "numerics/numbers/parse.hpp"
#include "numerics/numbers/precision.hpp"
#include "proofs_check/catalogue.hpp"
#include "proofs_check/runner.hpp"
#include "theory/contrast/anywhere.hpp"
#include "theory/contrast/law.hpp"
#include "theory/legendre/resolution.hpp"
#include "theory/shells/shells.hpp"

using namespace scalelaw;

namespace {

/// shells DIM COUNT DIGITS | contrast SCALE DEGREE | degree SCALE MASS PLACE | resolve SCALE | verify ID...
void call_library(const benchmarks::Words& words) {
    const auto number = [&](std::size_t i) { return numerics::parse_number(words.at(i)).value().value; };
    const auto whole = [&](std::size_t i) { return std::stoi(words.at(i)); };
    const std::string& job = words.at(0);
    numerics::with_enough_precision(job == "shells" ? whole(3) : 20, [&] {
        if (job == "shells") {
            theory::gauss_shells(theory::UniformBall{whole(1)}, whole(2));
        } else if (job == "contrast") {
            theory::hidden_mass(number(1), whole(2));
        } else if (job == "degree") {
            theory::sharp_degree(number(1), number(2), {number(3)});
        } else if (job == "resolve") {
            theory::resolved_degree(theory::feature_at_origin(number(1)));
        } else {
            using namespace proofs_check;
            verify(select_claims(paper_claims(), {words.begin() + 1, words.end()}), built_in_paper(), {});
        }
    });
}

} // namespace

int main(int argc, char** argv) {
    return benchmarks::time_call(argc, argv,
                                 [](const benchmarks::Words& words) { return [=] { call_library(words); }; });
}
