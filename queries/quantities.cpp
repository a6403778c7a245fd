#include "queries/quantities.hpp"

#include "queries/families/family.hpp"
#include "queries/families/spectrum.hpp"
#include "queries/theory/contrast.hpp"
#include "queries/theory/degree.hpp"
#include "queries/theory/resolve.hpp"
#include "queries/theory/shells.hpp"

namespace scalelaw::queries {
namespace {

template <class WholeNumber>
QuantityValue as_fraction(const numerics::Graded<WholeNumber>& value) {
    return numerics::derived([](const WholeNumber& whole) { return Rational(whole); }, value);
}

template <class T>
T existing(std::optional<T> value, const char* why_not) {
    if (!value) {
        throw numerics::InputError(why_not);
    }
    return *std::move(value);
}

constexpr const char* never_part = "the shells do not part from a law that is listed no further";

} // namespace

const std::vector<Quantity>& named_quantities() {
    static const std::vector<Quantity> quantities = {
        {"sharp_degree",
         "The least degree of moments that always detects a point mass",
         {"scale", "mass"},
         {"at", "dim", "domain"},
         [](const Arguments& given) { return as_fraction(degree(DegreeRequest::from(given)).sharp); }},
        {"paper_bound",
         "The paper's lower bound on that degree, log(1/mass)/(2·scale)",
         {"scale", "mass"},
         {},
         [](const Arguments& given) -> QuantityValue {
             return degree(DegreeRequest::from(given)).paper_bound.enclosure;
         }},
        {"gaussian_bound",
         "A degree at which a Gaussian test function is proved to detect the mass",
         {"scale", "mass"},
         {},
         [](const Arguments& given) {
             return as_fraction(degree(DegreeRequest::from(given)).gaussian_bound.value());
         }},
        {"contrast",
         "The largest p(0) of a polynomial that is at most 1 in size outside the scale",
         {"scale", "degree"},
         {},
         [](const Arguments& given) -> QuantityValue {
             return contrast(ContrastRequest::from(given)).contrast.enclosure;
         }},
        {"hidden_mass",
         "The largest point mass that moments of that degree can miss",
         {"scale", "degree"},
         {},
         [](const Arguments& given) -> QuantityValue {
             return contrast(ContrastRequest::from(given)).hidden_mass.enclosure;
         }},
        {"separating_degree",
         "The first degree at which Gauss shells part from their law",
         {"count"},
         {"dim", "law"},
         [](const Arguments& given) {
             return as_fraction(existing(shells(ShellsRequest::from(given)).separating_degree, never_part));
         }},
        {"mismatch",
         "By how much they fall short of its moment of that degree",
         {"count"},
         {"dim", "law"},
         [](const Arguments& given) -> QuantityValue {
             return existing(shells(ShellsRequest::from(given)).mismatch, never_part).enclosure;
         }},
        {"resolved_degree",
         "The degree at which Legendre coefficients tell a ring from a disk",
         {"scale"},
         {"count", "threshold", "relative"},
         [](const Arguments& given) {
             return as_fraction(resolve(ResolveRequest::from(given)).scales.front().degree);
         }},
    };
    return quantities;
}

Json list_quantities() {
    Json list = Json::array();
    for (const Quantity& quantity : named_quantities()) {
        list.push_back({{"name", quantity.name},
                        {"meaning", quantity.meaning},
                        {"required", quantity.required},
                        {"optional", quantity.optional}});
    }
    return {{"quantities", list}};
}

} // namespace scalelaw::queries
