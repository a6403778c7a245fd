#include "queries/quantities.hpp"

#include "numerics/numbers/decimal.hpp"
#include "queries/families/family.hpp"
#include "queries/families/family_choice.hpp"
#include "queries/families/spectrum.hpp"
#include "queries/theory/contrast.hpp"
#include "queries/theory/degree.hpp"
#include "queries/theory/resolve.hpp"
#include "queries/theory/shells.hpp"
#include "theory/contrast/law.hpp"
#include "theory/contrast/site.hpp"

#include <fmt/format.h>

namespace scalelaw::queries {

namespace {

template <class WholeNumber>
QuantityValue as_fraction(const numerics::Graded<WholeNumber>& value) {
    return numerics::derived([](const WholeNumber& whole) { return Rational(whole); }, value);
}

template <class T>
T existing(std::optional<T> value, const char* why_not) {
    if (!value) {
        throw NoValue(why_not);
    }
    return *std::move(value);
}

constexpr const char* never_part = "the shells do not part from a law that is listed no further";

/// Beyond this degree the fractions of the sharp law are too long to be worth having exactly.
constexpr long highest_exact_degree = 500;

QuantityValue hidden_mass(const Arguments& given) {
    const DegreeResult found = degree(DegreeRequest::from(given));
    const DegreeRequest& request = found.request;
    const long order = value_if_given(request.degree).value();
    if (!found.closed_form || order > highest_exact_degree) {
        return found.hidden_mass.value().enclosure;
    }
    const theory::Reduction reduction(site_of(request));
    return numerics::Graded(theory::exact_hidden_mass(
        reduction.at_distance(value_if_given(request.scale).value()), order / reduction.degree() * 2));
}

QuantityValue contrast_value(const Arguments& given) {
    const ContrastResult found = contrast(ContrastRequest::from(given));
    return *found.request.degree > highest_exact_degree
               ? QuantityValue(found.contrast.enclosure)
               : numerics::Graded(theory::exact_contrast(*found.request.scale * *found.request.scale,
                                                         *found.request.degree));
}

QuantityValue mismatch(const Arguments& given) {
    const ShellsResult found = shells(ShellsRequest::from(given));
    return found.proof && found.proof->mismatch ? QuantityValue(numerics::Graded(*found.proof->mismatch))
                                                : existing(found.mismatch, never_part).enclosure;
}

// A formula's terms in 0*log(...) are 0, and are there to be undefined where an argument leaves its range.
constexpr std::string_view mass_in_range = "0*log(mass) + 0*log(1 - mass)";

/// `pattern` with the artanh of the sharp law for {rate}, the degree of its variable for {step}, and the
/// range of the scale.
std::string law_formula(const Arguments& given, std::string_view pattern) {
    if (given.has("--at") || std::ranges::any_of(std::array{"--dim", "--degree"}, [&](const char* flag) {
            return given.has(flag) && given.text(flag) == varying_argument;
        })) {
        return "";
    }
    DegreeRequest request;
    given.fill(request.dimension, request.domain, request.degree);
    const bool sphere = *request.domain == "sphere";
    const int span = sphere ? 4 : *request.domain == "cube" ? *request.dimension : 1;
    const char* width = given.has("--width") ? "width" : "0";
    const std::string rate = given.has("--width")
                                 ? fmt::format("atanh(sqrt((scale^2 - width^2)/({} - width^2)))", span)
                                 : fmt::format("atanh(scale/sqrt({}))", span);
    return fmt::format("{} + 0*sqrt({width}) + 0*log(scale - {width}) + 0*log({limit} - scale)",
                       fmt::format(fmt::runtime(pattern), fmt::arg("rate", rate),
                                   fmt::arg("step", sphere ? 1 : 2), fmt::arg("mass", mass_in_range)),
                       fmt::arg("width", width), fmt::arg("limit", sphere ? 2 : 1));
}

std::vector<Quantity> law_quantities() {
    const std::vector<std::string> site{"at", "width", "dim", "domain"};
    return {
        {{"sharp_degree", {"scale", "mass"}, site, {"domain"}},
         "The least degree of moments that always detects the mass",
         [](const Arguments& given) { return as_fraction(degree(DegreeRequest::from(given)).sharp.value()); },
         [](const Arguments& given) {
             return law_formula(given, "{step}*floor(asinh(sqrt((1 - mass)/mass))/{rate}) + {step} + {mass}");
         }},
        {{"paper_bound", {"scale", "mass"}},
         "The paper's lower bound on that degree, log(1/mass)/(2·scale)",
         [](const Arguments& given) -> QuantityValue {
             return degree(DegreeRequest::from(given)).paper_bound.value().enclosure;
         },
         [](const Arguments& given) { return law_formula(given, "log(1/mass)/(2*scale) + {mass}"); }},
        {{"gaussian_bound", {"scale", "mass"}},
         "A degree at which a Gaussian test function is proved to detect a point mass",
         [](const Arguments& given) {
             return as_fraction(degree(DegreeRequest::from(given)).gaussian_bound.value());
         },
         [](const Arguments& given) {
             return law_formula(given, "-floor(-(2*log(4/mass)/asinh(scale))) + {mass}");
         }},
        {{"contrast", {"scale", "degree"}},
         "The largest p(0) of a polynomial that is at most 1 in size outside the scale",
         contrast_value,
         [](const Arguments& given) { return law_formula(given, "cosh(2*floor(degree/2)*{rate})"); }},
        {{"hidden_mass", {"scale", "degree"}, site, {"domain"}},
         "The largest mass that moments of that degree can miss",
         hidden_mass,
         [](const Arguments& given) { return law_formula(given, "cosh(floor(degree/{step})*{rate})^-2"); }},
        {{"finest_scale", {"mass", "degree"}, site, {"domain"}},
         "The scale above which that degree always detects the mass",
         [](const Arguments& given) -> QuantityValue {
             return degree(DegreeRequest::from(given)).finest_scale.value().enclosure;
         }},
        {{"separating_degree", {"count"}, {"dim", "law"}, {"law"}},
         "The first degree at which Gauss shells part from their law",
         [](const Arguments& given) {
             return as_fraction(existing(shells(ShellsRequest::from(given)).separating_degree, never_part));
         }},
        {{"mismatch", {"count"}, {"dim", "law"}, {"law"}},
         "By how much they fall short of its moment of that degree",
         mismatch},
        {{"resolved_degree", {"scale"}, {"count", "threshold", "relative"}},
         "The degree at which Legendre coefficients tell a ring from a disk",
         [](const Arguments& given) {
             return as_fraction(resolve(ResolveRequest::from(given)).scales.front().degree);
         }}};
}

/// Calls `compute` with the family, the scale and the mass.
template <class Compute>
QuantityValue of_family(const Arguments& given, const Compute& compute) try {
    return compute(chosen_family(given), *given.required<Scale>(), *given.required<Mass>());
} catch (const theory::DegreeOutOfReach& error) {
    throw NoValue(error.what());
}

QuantityValue paper_count(const Arguments& given) {
    return of_family(given, [](const auto&... setting) {
        const theory::FamilyDegree found = theory::best_degree(setting...);
        return found.at_least == found.degree
                   ? as_fraction(found.graded())
                   : numerics::derived(
                         [&](long most) {
                             return numerics::span_of(Interval(found.at_least), Interval(most));
                         },
                         found.graded());
    });
}

QuantityValue count_exponent(const Arguments& given) {
    return of_family(given, [](const theory::Family& family, const Rational& scale, const Rational& mass) {
        return numerics::estimated(Interval(
            existing(theory::growth_of(theory::best_degree(family, scale, mass, theory::Proof::skip), mass)
                         .paper_fit,
                     "the counts are too few or all the same")
                .slope));
    });
}

theory::DecayFit decay_given(const Arguments& given) {
    const Rational mass = *given.required<Mass>();
    return theory::decay_beyond_mass(tuned_member(chosen_family(given), *given.required<Scale>(), mass),
                                     mass);
}

template <double theory::DecayFit::* rate>
QuantityValue decay_rate(const Arguments& given) {
    const theory::DecayFit fit = decay_given(given);
    if (fit.decay != theory::DecayClass::stretched_exponential &&
        (fit.decay != theory::DecayClass::algebraic || rate != &theory::DecayFit::power)) {
        throw NoValue(fmt::format("the decay is {}", name_of(fit.decay)));
    }
    return numerics::estimated(Interval(fit.*rate));
}

QuantityValue has_decay(const Arguments& given) {
    const auto kind =
        given.required<Choice<"--kind", "algebraic", "stretched exponential", "faster", "undetermined">>();
    return numerics::estimated(Rational(name_of(decay_given(given).decay) == *kind ? 1 : 0));
}

std::vector<Quantity> family_quantities() {
    const std::vector<std::string> family{"family", "formula", "param", "samples", "file"};
    const auto with = [&](std::initializer_list<const char*> more) {
        std::vector<std::string> names = family;
        names.insert(names.end(), more.begin(), more.end());
        return names;
    };
    const auto signature = [&](const char* name) {
        return numerics::Signature{name, {"scale", "mass"}, family, family};
    };
    return {
        {signature("detecting_degree"),
         "The degree at which a family's best member is certified to detect a point mass",
         [](const Arguments& given) {
             return of_family(given, [](const auto&... setting) {
                 // It is certified to be enough, but a comparison may also take it for the least.
                 return QuantityValue(
                     numerics::estimated(Rational(theory::best_detection(setting...).degree)));
             });
         }},
        {signature("paper_count"), "The paper's count for the family's best member", paper_count},
        {signature("count_exponent"), "The exponent of log(1/mass) in the paper's fit to those counts",
         count_exponent},
        {{"coefficient", {"scale", "index"}, with({"basis", "mass"}), with({"basis"})},
         "A Fourier or Chebyshev coefficient of that member",
         [](const Arguments& given) -> QuantityValue {
             return spectrum(SpectrumRequest::from(given)).lines.front().value.value.enclosure;
         }},
        {{"has_decay", {"scale", "mass", "kind"}, family, with({"kind"})},
         "1 if its spectrum decays in that way, and otherwise 0",
         has_decay},
        {signature("decay_power"), "The power in the fit to its decay", decay_rate<&theory::DecayFit::power>},
        {signature("decay_stretch"), "The stretch in that fit", decay_rate<&theory::DecayFit::stretch>},
        {signature("decay_constant"), "The constant in that fit", decay_rate<&theory::DecayFit::constant>}};
}

} // namespace

std::string flag_of(const std::string& argument) {
    return argument == "family" ? "NAME" : "--" + argument;
}

const std::vector<Quantity>& named_quantities() {
    static const std::vector<Quantity> quantities = [] {
        std::vector<Quantity> all = law_quantities();
        std::ranges::move(family_quantities(), std::back_inserter(all));
        return all;
    }();
    return quantities;
}

Json list_quantities() {
    Json list = Json::array();
    for (const Quantity& quantity : named_quantities()) {
        list.push_back({{"name", quantity.name},
                        {"meaning", quantity.meaning},
                        {"required", quantity.required},
                        {"optional", quantity.optional},
                        {"over_ranges", quantity.formula != nullptr}});
    }
    return {{"quantities", list}};
}

} // namespace scalelaw::queries
