#include "numerics/fits/line_fit.hpp"

#include "numerics/core/errors.hpp"
#include "numerics/numbers/interval.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace scalelaw::numerics {
namespace {

template <class Number>
bool has_two_values(const std::vector<Number>& values) {
    return std::ranges::any_of(values, [&](const Number& value) {
        if constexpr (std::is_same_v<Number, Interval>) {
            return !overlaps(value, values.front());
        } else {
            return value != values.front();
        }
    });
}

} // namespace

template <class Number>
LineFit<Number> fit_line(const std::vector<Number>& x, const std::vector<Number>& y) {
    using std::sqrt;
    if (x.size() != y.size() || !has_two_values(x)) {
        throw InputError("a line fit needs as many x as y, and two different x");
    }
    const Number mean_x = std::accumulate(x.begin(), x.end(), Number(0)) / x.size();
    const Number mean_y = std::accumulate(y.begin(), y.end(), Number(0)) / y.size();
    Number xx = 0;
    Number xy = 0;
    Number yy = 0;
    for (std::size_t i = 0; i < x.size(); ++i) {
        const Number dx = x[i] - mean_x;
        const Number dy = y[i] - mean_y;
        xx += dx * dx;
        xy += dx * dy;
        yy += dy * dy;
    }
    const Number slope = xy / xx;
    LineFit<Number> fit{slope, mean_y - slope * mean_x, xy / sqrt(xx * yy), {}};
    fit.residuals.reserve(x.size());
    for (std::size_t i = 0; i < x.size(); ++i) {
        fit.residuals.push_back(y[i] - fit.intercept - slope * x[i]);
    }
    return fit;
}

template LineFit<double> fit_line(const std::vector<double>&, const std::vector<double>&);
template LineFit<Real> fit_line(const std::vector<Real>&, const std::vector<Real>&);
template LineFit<Interval> fit_line(const std::vector<Interval>&, const std::vector<Interval>&);

} // namespace scalelaw::numerics
