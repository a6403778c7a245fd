#include "theory/families/paper_degrees.hpp"

#include "theory/families/built_in/gaussian.hpp"
#include "theory/families/catalogue.hpp"
#include "theory/families/degree.hpp"

namespace scalelaw::theory {
namespace {

PaperDegrees least_degrees(const std::function<std::vector<TestFunction>(const Rational& mass)>& candidates) {
    PaperDegrees result;
    std::vector<long> degrees;
    auto weakest = numerics::Evidence::exact;
    for (int decades = 1; decades <= 6; ++decades) {
        const Rational mass = numerics::power_of_ten(-decades);
        long least = max_family_degree;
        for (const TestFunction& function : candidates(mass)) {
            const FamilyDegree found = degree_of(function, mass);
            weakest = std::max(weakest, found.evidence);
            least = std::min(least, found.degree);
        }
        result.masses.push_back(mass);
        degrees.push_back(least);
    }
    result.fit = fit_mass_exponent(result.masses, degrees);
    result.degrees = {degrees, weakest};
    return result;
}

} // namespace

numerics::LineFit<Interval> fit_mass_exponent(const std::vector<Rational>& masses,
                                              const std::vector<long>& degrees) {
    std::vector<Interval> x;
    std::vector<Interval> y;
    for (std::size_t i = 0; i < masses.size(); ++i) {
        x.push_back(log(-log(numerics::enclose(masses[i]))));
        y.push_back(log(Interval(degrees.at(i))));
    }
    return numerics::fit_line(x, y);
}

PaperDegrees paper_mollifier_degrees() {
    return least_degrees([](const Rational& /*mass*/) {
        return std::vector<TestFunction>{{family_named("mollifier"), Rational(1, 10)}};
    });
}

PaperDegrees paper_gaussian_degrees() {
    return least_degrees([](const Rational& mass) {
        std::vector<TestFunction> gaussians;
        for (const int hundredths : {5, 10, 15, 20, 30, 45}) {
            const Rational sigma(hundredths, 100);
            if (!numerics::certainly_less(numerics::enclose(mass), gaussian_leak(numerics::enclose(sigma)))) {
                gaussians.push_back({family_named("gaussian"), Rational(1, 10), {sigma}});
            }
        }
        return gaussians;
    });
}

} // namespace scalelaw::theory
