#include "theory/contrast/law.hpp"
#include "theory/families/catalogue.hpp"
#include "theory/families/degree.hpp"
#include "theory/families/leak.hpp"

namespace scalelaw::theory {
namespace {

struct DolphChebyshev {
    static constexpr auto name = "dolph-chebyshev";
    static constexpr auto description = "T_m((1+ε²-2x²)/(1-ε²)), the extremal polynomial of degree 2m";
    static constexpr Support support = Support::polynomial;
    static constexpr bool even = true;

    static std::vector<Parameter> parameters(const Goal& goal) {
        const double rate = 2 * std::atanh(std::min(goal.scale, 1 - 1e-9));
        const auto order_for = [&](double log_contrast) {
            return std::min(std::lround(log_contrast / rate), max_family_degree / 2) + 1;
        };
        return {{"m", std::max(1L, order_for(goal.log_mass) - 2),
                 order_for(goal.log_mass + 6 - std::log(goal.scale)), true, 0, max_family_degree}};
    }

    static std::vector<Rational> detecting_values(const Rational& scale, const Rational& mass) {
        return {worst_case_degree(scale, mass) / 2};
    }

    /// In half angles, which lose nothing near the edge of the main lobe.
    template <class T>
    static auto profile(const Setting<T>& setting) {
        using std::asin, std::asinh, std::cos, std::cosh, std::sqrt;
        const T& scale = setting.scale;
        return [degree = T(2 * setting.values[0]),
                ratio = T(scale * scale / (1 - scale * scale))](const T& u) -> T {
            const T sine_squared = ratio * (u - 1) * (u + 1);
            if (sine_squared < 0) {
                return cosh(degree * asinh(sqrt(-sine_squared)));
            }
            return cos(degree * asin(sqrt(std::min(sine_squared, T(1)))));
        };
    }

    /// Outside, x² = ε² + (1-ε²)·sin² s and the profile is cos(2ms), which is integrated from zero to zero.
    static double leak(const Setting<double>& setting) {
        constexpr double quarter_turn = std::numbers::pi / 2;
        const double scale = setting.scale;
        const double m = setting.values[0];
        const auto side_lobes = [&](double s) {
            const double rise = std::sqrt(1 - scale * scale) * std::sin(s);
            return std::abs(std::cos(2 * m * s)) * rise * std::sqrt(1 - scale * scale) * std::cos(s) /
                   std::sqrt(scale * scale + rise * rise);
        };
        double error = 0;
        double outside = 0;
        for (long lobe = 0; lobe <= std::lround(m); ++lobe) {
            const auto zero = [&](double offset) {
                return quarter_turn * std::clamp((static_cast<double>(lobe) + offset) / m, 0.0, 1.0);
            };
            outside += adaptive_integral(side_lobes, zero(-0.5), zero(0.5), error);
        }
        return outside / (outside + scale * adaptive_integral(profile(setting), 0, 1, error));
    }
};

} // namespace

Family dolph_chebyshev_family() {
    return make_family<DolphChebyshev>();
}

} // namespace scalelaw::theory
