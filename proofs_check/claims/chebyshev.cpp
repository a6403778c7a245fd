#include "proofs_check/claims/topics.hpp"

#include "numerics/numbers/interval.hpp"
#include "proofs_check/claims/certificates.hpp"
#include "theory/contrast/exchange.hpp"
#include "theory/contrast/extremal.hpp"
#include "theory/contrast/law.hpp"

namespace scalelaw::proofs_check {
namespace {

using numerics::Polynomial;

void chebyshev_contrast(const Checks& check, const Printed& /*paper*/, const Settings& /*settings*/) {
    const auto cases = (each_of<Rational>("ε", {{1, 10}, {1, 2}, {9, 10}}) * from_to("N", 1, 24))
                           .with([](const Rational& scale, int degree) {
                               return theory::extremal_polynomial(scale * scale, degree / 2);
                           });
    check.for_all("the best contrast is below T_N((1 + ε²)/(1 − ε²))", cases,
                  [](const Rational& scale, int degree, const Polynomial& p) {
                      return less(p(Rational(0)),
                                  theory::extremal_polynomial(scale * scale, degree)(Rational(0)));
                  });

    const Checks sharper = check.as(Role::sharpens);
    sharper.for_all("T_m((1 + ε² − 2x²)/(1 − ε²)), m = ⌊N/2⌋, equioscillates outside (−ε, ε)", cases,
                    [](const Rational& scale, int degree, const Polynomial& p) {
                        const Rational s = scale * scale;
                        return theory::equioscillates(p, s) && equal(p(s), 1) &&
                               equal(p(Rational(0)), theory::exact_contrast(s, degree));
                    });
    sharper.for_all("an exchange over all polynomials of degree N encloses its contrast", cases,
                    [](const Rational& scale, int degree, const Polynomial& p) {
                        return numerics::agrees_to(5, theory::solve_exchange(scale, {}, degree).contrast,
                                                   p(Rational(0)));
                    });
    prove_equioscillation(sharper);
    const Rational tenth(1, 10);
    sharper.encloses("cosh(2m·artanh ε) at ε = 0.1, N = 20", theory::contrast(tenth, 20),
                     theory::exact_contrast(tenth * tenth, 20));
    check.headline("T_N", "T_⌊N/2⌋");
}

void chebyshev_ratio(const Checks& check, const Printed& paper, const Settings& /*settings*/) {
    const Rational scale(1, 5);
    const auto ratio = [&](long degree_in_x, long degree_counted) {
        return log(theory::contrast(scale, degree_in_x)) / numerics::enclose(scale * degree_counted);
    };
    check.rounds_to("ε = 0.2, N = 100, counting the degree in x²", ratio(200, 100), paper["ratio"]);
    // log cosh y lies between y - log 2 and y.
    const Interval limit = atanh(numerics::enclose(scale)) / numerics::enclose(scale);
    check.corrects(paper, "ratio", limit);
    const long large = 1'000'000;
    const auto within_log_two = [&](const Interval& value, const Interval& target) {
        return less(value, target) && less((target - value) * numerics::enclose(scale * large), 1);
    };
    const Checks actual = check.as(Role::reinterprets);
    actual.that("that count tends to 2·artanh(ε)/ε, which is above 2",
                within_log_two(ratio(2 * large, large), 2 * limit) && less(1, limit), check.show(2 * limit));
    actual.that("by the degree in x the limit is half of that", within_log_two(ratio(large, large), limit),
                check.show(limit));
}

} // namespace

std::vector<Claim> chebyshev_claims() {
    return {
        {.id = "chebyshev.contrast",
         .section = "3",
         .statement = "A polynomial of degree N that is bounded by 1 outside (−ε, ε) is at most T_N((1 + "
                      "ε²)/(1 − ε²)) at the centre.",
         .method = "The extremal polynomial is formed in rationals, and its equioscillation shown by an "
                   "exact identity. An exchange solver, which assumes no symmetry, encloses the same value "
                   "from both sides. For every degree, the identity follows by induction, and extremality "
                   "from it by Chebyshev's alternation theorem.",
         .correction = "That polynomial has degree 2N in x. The extremum at degree N is T_m((1 + ε²)/(1 − "
                       "ε²)) = cosh(2m·artanh ε), with m = ⌊N/2⌋.",
         .run = chebyshev_contrast},
        {.id = "chebyshev.ratio",
         .section = "3",
         .statement = "The measured ratio log(contrast)/(Nε) tends to a value just below 2.",
         .method = "The ratio is enclosed at ε = 0.2 and N = 100, and its limit is compared with N = 10⁶.",
         .correction = "The printed value is that of one finite N, counted as a degree in x². By degree in "
                       "x the limit is artanh(ε)/ε, about 1.",
         .run = chebyshev_ratio,
         .corrected_numbers = {"ratio"}},
    };
}

} // namespace scalelaw::proofs_check
