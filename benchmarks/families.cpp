// bench_families THREADS degree|formula NAME-OR-FORMULA SCALE MASS
// bench_families THREADS spectrum NAME SCALE FIRST LAST DIGITS
// bench_families THREADS ranking SCALE MASS

#include "benchmarks/timed_call.hpp"
#include "numerics/numbers/parse.hpp"
#include "theory/decay/coefficients.hpp"
#include "theory/families/catalogue.hpp"
#include "theory/families/comparison.hpp"
#include "theory/families/formula_family.hpp"

#include <numeric>

int main(int argc, char** argv) {
    using namespace scalelaw;
    return benchmarks::time_call(argc, argv, [](const benchmarks::Words& words) -> benchmarks::Call {
        const auto number = [&](std::size_t i) { return numerics::parse_number(words.at(i)).value().value; };
        const std::string& job = words.at(0);
        if (job == "ranking") {
            return [scale = number(1), mass = number(2)] {
                theory::rank_families(theory::built_in_families(), {scale}, {mass});
            };
        }
        const theory::Family family =
            job == "formula" ? theory::formula_family({words.at(1)}) : theory::family_named(words.at(1));
        if (job == "spectrum") {
            std::vector<long> indices(std::stol(words.at(4)) - std::stol(words.at(3)) + 1);
            std::ranges::iota(indices, std::stol(words[3]));
            return [function = theory::TestFunction{family, number(2)}, indices,
                    digits = std::stoi(words.at(5))] {
                theory::true_coefficients(function, theory::Basis::fourier, indices, digits);
            };
        }
        return [family, scale = number(2), mass = number(3)] {
            theory::best_degree(family, scale, mass, theory::Proof::skip);
        };
    });
}
