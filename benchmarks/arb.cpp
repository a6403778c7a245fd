#include "tests/support/arb.hpp"
#include "benchmarks/timed_call.hpp"

#include <string>
#include <string_view>

namespace {

/// Arb's Legendre rule: half the nodes, since the rest follow by symmetry. With `print`, all are written out.
void arb_rule(long count, long digits, bool print) {
    const long bits = digits * 3322 / 1000 + 10;
    arb_t node;
    arb_t weight;
    arb_init(node);
    arb_init(weight);
    for (long k = 0; 2 * k < count; ++k) {
        arb_hypgeom_legendre_p_ui_root(node, weight, count, k, bits);
        if (print) {
            char* node_text = arb_get_str(node, digits, ARB_STR_NO_RADIUS);
            char* weight_text = arb_get_str(weight, digits, ARB_STR_NO_RADIUS);
            fmt::print("{0} {1}\n-{0} {1}\n", node_text, weight_text);
            flint_free(node_text);
            flint_free(weight_text);
        }
    }
    arb_clear(node);
    arb_clear(weight);
}

} // namespace

/// bench_arb print COUNT DIGITS, or bench_arb 1 COUNT DIGITS to time the computation alone.
int main(int argc, char** argv) {
    if (argc == 4 && std::string_view(argv[1]) == "print") {
        arb_rule(std::stol(argv[2]), std::stol(argv[3]), true);
        return 0;
    }
    return scalelaw::benchmarks::time_call(argc, argv, [](const scalelaw::benchmarks::Words& words) {
        return [count = std::stol(words.at(0)), digits = std::stol(words.at(1))] {
            arb_rule(count, digits, false);
        };
    });
}
