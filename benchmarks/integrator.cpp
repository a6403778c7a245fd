#include "benchmarks/timed_call.hpp"
#include "numerics/numbers/ball.hpp"

#if __has_include(<flint/arb.h>)
#include <flint/acb_calc.h>
#else
#include <acb_calc.h>
#endif

// bench_integrator 1 quartic|notch|mollifier INDEX DIGITS times Arb's rigorous integrator on a Fourier
// coefficient at scale 0.1.

namespace {
using scalelaw::numerics::Ball;

struct Integrand {
    std::string profile;
    long index;
};

int integrand(acb_ptr value, const acb_t u, void* data, slong /*order*/, slong bits) {
    const auto& [profile, index] = *static_cast<const Integrand*>(data);
    Ball factor;
    acb_sqr(value, u, bits);
    acb_sub_ui(value, value, 1, bits);
    if (profile == "mollifier") {
        // At the ends, which it cannot expand about, the profile is only bounded.
        if (acb_is_real(u) != 0 && acb_contains_zero(value) != 0) {
            acb_zero(factor.get());
            arb_get_lbound_arf(arb_midref(factor.real()), acb_realref(value), bits);
            acb_inv(value, factor.get(), bits);
            acb_exp(factor.get(), value, bits);
            acb_zero(value);
            arb_add_error(acb_realref(value), factor.real());
            return 0;
        }
        acb_inv(value, value, bits);
        acb_exp(value, value, bits);
    } else {
        acb_pow_ui(value, value, profile == "quartic" ? 4 : 2, bits);
    }
    if (profile == "notch") {
        acb_mul_ui(factor.get(), u, 1'000'000, bits);
        acb_sub_ui(factor.get(), factor.get(), 370'000, bits);
        acb_sqr(factor.get(), factor.get(), bits);
        acb_neg(factor.get(), factor.get());
        acb_exp(factor.get(), factor.get(), bits);
        acb_mul_2exp_si(factor.get(), factor.get(), -1);
        acb_sub_ui(factor.get(), factor.get(), 1, bits);
        acb_mul(value, value, factor.get(), bits);
    }
    acb_mul_si(factor.get(), u, index, bits);
    acb_div_ui(factor.get(), factor.get(), 10, bits);
    acb_cos_pi(factor.get(), factor.get(), bits);
    acb_mul(value, value, factor.get(), bits);
    return 0;
}

void integrate(Integrand problem, long digits) {
    // The coefficients here are 1e-2 to 1e-11 of the profile's mass, which a user of the integrator must
    // allow for.
    const long goal = (digits + (problem.index > 100 ? 12 : 3)) * 3322 / 1000;
    Ball low;
    Ball high;
    Ball result;
    acb_set_si(low.get(), problem.profile == "notch" ? -1 : 0);
    acb_one(high.get());
    mag_t tolerance;
    mag_init(tolerance);
    mag_set_ui_2exp_si(tolerance, 1, -goal);
    const int status = acb_calc_integrate(result.get(), integrand, &problem, low.get(), high.get(), goal,
                                          tolerance, nullptr, goal + 20);
    mag_clear(tolerance);
    if (status != ARB_CALC_SUCCESS || arb_rel_accuracy_bits(result.real()) < digits * 3322 / 1000) {
        throw std::runtime_error("the integrator did not reach the digits");
    }
}

} // namespace

int main(int argc, char** argv) {
    return scalelaw::benchmarks::time_call(argc, argv, [](const scalelaw::benchmarks::Words& words) {
        return [problem = Integrand{words.at(0), std::stol(words.at(1))}, digits = std::stol(words.at(2))] {
            integrate(problem, digits);
        };
    });
}
