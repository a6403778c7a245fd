#include "numerics/formula/evaluator.hpp"

#include "numerics/formula/functions.hpp"
#include "numerics/numbers/generic.hpp"
#include "numerics/numbers/precision.hpp"

namespace scalelaw::numerics {
namespace {

// Assignment would take on the precision of its source; these keep the working precision.
void assign_value(double& target, double source) {
    target = source;
}

void assign_value(Real& target, const Real& source) {
    mpfr_set(target.backend().data(), source.backend().data(), MPFR_RNDN);
}

void assign_value(Interval& target, const Interval& source) {
    mpfi_set(target.backend().data(), source.backend().data());
}

void apply_function(const FormulaFunction& function, double& result, double x) {
    result = function.in_double(x);
}

void apply_function(const FormulaFunction& function, Real& result, const Real& x) {
    function.in_real(result.backend().data(), x.backend().data(), MPFR_RNDN);
}

void apply_function(const FormulaFunction& function, Interval& result, const Interval& x) {
    function.in_interval(result.backend().data(), x.backend().data());
}

template <class T>
T extreme_of(const T& a, const T& b, bool least) {
    if constexpr (std::is_same_v<T, Interval>) {
        return span_of(enclose(extreme_of(lower_end(a), lower_end(b), least)),
                       enclose(extreme_of(upper_end(a), upper_end(b), least)));
    } else {
        using std::isnan;
        return isnan(a) || (!isnan(b) && (a < b) == least) ? a : b;
    }
}

/// The value a hair nearer to 0, or just above it, with digits to spare for what cancels there.
template <class T>
T value_beside(const Formula& formula, const std::vector<T>& parameters, const T& u) {
    const int digits = std::is_same_v<T, double> ? 20 : working_digits();
    T result{};
    const WorkingPrecision precision(9 * digits);
    std::vector<Real> values(parameters.size() + 1);
    for (std::size_t i = 0; i < values.size(); ++i) {
        assign_value(values[i], Real(i < parameters.size() ? parameters[i] : u));
    }
    const Real hair = ldexp(Real(u > 0 ? -1 : 1), -7 * digits);
    assign_value(result, static_cast<T>(Evaluator<Real>(formula, values)(values.back() + hair)));
    return result;
}

} // namespace

template <class T>
Evaluator<T>::Evaluator(const Formula& formula, const std::vector<T>& parameters)
    : formula_(&formula), values_(formula.steps.size()) {
    for (std::size_t index = 0; index < values_.size(); ++index) {
        const Formula::Step& step = formula.steps[index];
        if (step.varies) {
            varying_.push_back(index);
        } else if (step.operation == Formula::Operation::parameter) {
            assign_value(values_[index], parameters.at(step.first));
        } else {
            take_step(index);
        }
    }
}

template <class T>
const T& Evaluator<T>::operator()(const T& u) {
    for (const std::size_t index : varying_) {
        if (formula_->steps[index].operation == Formula::Operation::variable) {
            assign_value(values_[index], u);
        } else {
            take_step(index);
        }
    }
    return values_.back();
}

template <class T>
void Evaluator<T>::take_step(std::size_t index) {
    using enum Formula::Operation;
    const Formula::Step& step = formula_->steps[index];
    T& result = values_[index];
    const T& a = values_[step.first];
    const T& b = values_[step.second];
    switch (step.operation) {
    case number:
        result = number_as<T>(step.number);
        break;
    case pi:
        result = pi_as<T>();
        break;
    case add:
        (result = a) += b;
        break;
    case subtract:
        (result = a) -= b;
        break;
    case multiply:
        (result = a) *= b;
        break;
    case divide:
        (result = a) /= b;
        break;
    case power:
        result = real_power(a, b);
        break;
    case min:
    case max:
        result = extreme_of(a, b, step.operation == min);
        break;
    case bessel:
        result = numerics::bessel(step.kind, a, b);
        break;
    default:
        apply_function(*step.function, result, a);
    }
}

template <class T>
std::function<T(const T&)> formula_as_function(std::shared_ptr<const Formula> formula,
                                               std::vector<T> parameters) {
    Evaluator<T> evaluate(*formula, parameters);
    return [evaluate = std::move(evaluate), formula = std::move(formula),
            parameters = std::move(parameters)](const T& u) mutable -> T {
        using std::isnan;
        const T& value = evaluate(u);
        return isnan(value) ? value_beside(*formula, parameters, u) : value;
    };
}

template class Evaluator<double>;
template class Evaluator<Real>;
template class Evaluator<Interval>;
template std::function<double(const double&)> formula_as_function(std::shared_ptr<const Formula>,
                                                                  std::vector<double>);
template std::function<Real(const Real&)> formula_as_function(std::shared_ptr<const Formula>,
                                                              std::vector<Real>);

} // namespace scalelaw::numerics
