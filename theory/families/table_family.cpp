#include "theory/families/table_family.hpp"

#include "numerics/core/errors.hpp"
#include "theory/families/formula_family.hpp"

#include <fmt/format.h>

namespace scalelaw::theory {
namespace {

using numerics::InputError;

struct Samples {
    std::vector<double> places;
    std::vector<double> values;

    template <class T>
    T operator()(const T& u) const {
        const long above = std::ranges::upper_bound(places, numerics::to_double(u)) - places.begin();
        const long first = std::clamp(above - 2, 0L, std::ssize(places) - 4);
        T sum = 0;
        for (long i = first; i < first + 4; ++i) {
            T term = values[i];
            for (long j = first; j < first + 4; ++j) {
                if (j != i) {
                    term *= (u - places[j]) / (T(places[i]) - places[j]);
                }
            }
            sum += term;
        }
        return sum;
    }
};

void require_places(const std::vector<double>& places) {
    // A program that steps from -1 to 1 may miss an end by its rounding.
    const auto is_at = [](double place, double end) { return std::abs(place - end) < 1e-9; };
    if (const auto fall = std::ranges::adjacent_find(places, std::greater_equal{}); fall != places.end()) {
        throw InputError(fmt::format("u must rise from each sample to the next, but {} is followed by {}",
                                     fall[0], fall[1]));
    }
    if (!(is_at(places.front(), -1) || places.front() == 0) || !is_at(places.back(), 1)) {
        throw InputError(
            fmt::format("u must run from -1 to 1, or from 0 to 1 for an even profile, not from {} to {}; "
                        "values alone, in one column, are spread evenly from -1 to 1",
                        places.front(), places.back()));
    }
}

/// To within the rounding of doubles.
bool is_mirrored(const Samples& samples) {
    const auto& [places, values] = samples;
    const double tolerance = 1e-15 * std::max(std::ranges::max(values), -std::ranges::min(values));
    return std::equal(places.begin(), places.end(), places.rbegin(),
                      [](double a, double b) { return std::abs(a + b) <= 1e-15; }) &&
           std::equal(values.begin(), values.end(), values.rbegin(),
                      [&](double a, double b) { return std::abs(a - b) <= tolerance; });
}

} // namespace

Family table_family(std::string name, std::vector<double> places, std::vector<double> values) {
    require_printable_name(name);
    const long count = std::ssize(values);
    if (count < 4 || values.size() > max_table_samples) {
        throw InputError(fmt::format("a table needs from 4 to {} samples, not {}", max_table_samples, count));
    }
    for (long i = std::ssize(places); i < count; ++i) {
        places.push_back(static_cast<double>(2 * i + 1 - count) / static_cast<double>(count - 1));
    }
    require_places(places);
    if (places.front() == 0) {
        const Samples right{places, values};
        places.insert(places.begin(), right.places.rbegin(), right.places.rend() - 1);
        values.insert(values.begin(), right.values.rbegin(), right.values.rend() - 1);
        std::transform(places.begin(), places.begin() + count - 1, places.begin(), std::negate{});
    }
    places.front() = -1;
    places.back() = 1;
    const auto samples = std::make_shared<const Samples>(Samples{std::move(places), std::move(values)});

    Family family;
    family.name = std::move(name);
    family.description = fmt::format("a table of {} samples", count);
    family.even = is_mirrored(*samples);
    family.known_in_double = true;
    family.in<double>().profile = [samples](const Setting<double>&) { return std::cref(*samples); };
    family.in<Real>().profile = [samples](const Setting<Real>&) { return std::cref(*samples); };
    family.kinks = [samples, even = family.even](const Setting<Real>&) {
        std::vector<Real> knots;
        for (const double place : samples->places) {
            if (!even || place >= 0) {
                knots.insert(knots.end(), {place, even ? -place : place});
            }
        }
        return knots;
    };
    for (std::size_t i = 1; i < samples->places.size(); ++i) {
        family.finest_detail = std::min(family.finest_detail, samples->places[i] - samples->places[i - 1]);
    }
    return family;
}

} // namespace scalelaw::theory
