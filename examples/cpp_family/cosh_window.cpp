// A family as a C++ type, ranked beside a built-in one.

#include "theory/families/catalogue.hpp"
#include "theory/families/comparison.hpp"

#include <iostream>

using namespace scalelaw;

struct CoshWindow {
    static constexpr auto name = "cosh";
    static constexpr bool even = true;

    static std::vector<theory::Parameter> parameters(const theory::Goal& goal) {
        return {{"beta", 1, std::lround(goal.log_mass) + 20}};
    }

    // T is double or Real. The engine scales the peak to 1, and asks only for |u| < 1.
    template <class T>
    static auto profile(const theory::Setting<T>& setting) {
        using std::cosh, std::sqrt;
        return [beta = setting.values[0]](const T& u) -> T { return cosh(beta * sqrt(1 - u * u)) - 1; };
    }
};

int main() try {
    const std::vector families{theory::make_family<CoshWindow>(), theory::family_named("gaussian")};
    for (const auto& standing :
         theory::rank_families(families, {Rational(1, 10)}, {Rational(1, 1'000'000)})) {
        const theory::FamilyDegree& found = standing.found.value();
        std::cout << standing.family << ": degree " << found.degree << " at " << found.function.values_text()
                  << '\n';
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
