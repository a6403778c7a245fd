#include "numerics/prover/cells.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace scalelaw::numerics {

namespace {

/// The fraction of least denominator in [low, high], for 0 < low <= high, by continued fractions.
Rational simplest_within(const Rational& low, const Rational& high) {
    const Rational whole(numerator(low) / denominator(low));
    return whole == low        ? low
           : whole + 1 <= high ? whole + 1
                               : whole + 1 / simplest_within(1 / (high - whole), 1 / (low - whole));
}

double decades_of(const Rational& positive) {
    return to_double(log10(to_real(positive)));
}

Cell mirrored(const Cell& cell) {
    return {cell.high ? std::optional(-*cell.high) : std::nullopt,
            cell.low ? std::optional(-*cell.low) : std::nullopt};
}

/// Short fractions are where two sides tend to touch, and make counterexamples that can be read.
Rational point_inside(const Cell& cell) {
    const auto& [low, high] = cell;
    if (high && *high <= 0) {
        return -point_inside(mirrored(cell));
    }
    if (!low || *low < 0) {
        return 0;
    }
    if (*low < 1 && (!high || *high > 1)) {
        return 1;
    }
    // Towards 0 and infinity the exponent grows by half, so that even 1e-300 is soon reached.
    if (!high) {
        return power_of_ten(std::lround(1.5 * decades_of(*low)) + 1);
    }
    if (*low == 0 && *high <= Rational(1, 100)) {
        return power_of_ten(std::lround(1.5 * decades_of(*high)) - 1);
    }
    if (*low > 0 && *high > 100 * *low) {
        return power_of_ten(std::lround((decades_of(*low) + decades_of(*high)) / 2));
    }
    return simplest_within(*low + (*high - *low) / 4, *high - (*high - *low) / 4);
}

std::optional<Anchor> anchor_of(const Cell& cell, bool at_an_end) {
    const auto& [low, high] = cell;
    if (cell.is_point()) {
        return Anchor{};
    }
    if (high && *high <= 0) {
        auto anchor = anchor_of(mirrored(cell), at_an_end);
        if (anchor) {
            anchor->point = -anchor->point;
        }
        return anchor;
    }
    if (!low || (!high && *low <= 0)) {
        return std::nullopt;
    }
    if (!high || (*low >= 3 && *high > 3 * *low)) {
        return Anchor{Anchor::Kind::infinity};
    }
    if (*low >= 0 && *high > 3 * *low && (*low == 0 || *high < 1)) {
        return Anchor{Anchor::Kind::point, 0};
    }
    const Rational& simpler = denominator(*low) <= denominator(*high) ? *low : *high;
    // Only an end that is much simpler than the width calls for can be a place where the sides touch.
    const bool stands_out = denominator(simpler) * denominator(simpler) * (*high - *low) <= 1;
    return at_an_end && stands_out ? Anchor{Anchor::Kind::point, simpler} : Anchor{};
}

} // namespace

std::array<Cell, 3> split(const Cell& cell) {
    const Rational point = point_inside(cell);
    if ((cell.low && point <= *cell.low) || (cell.high && point >= *cell.high)) {
        throw std::logic_error("a cell was split outside itself");
    }
    return {Cell{cell.low, point}, Cell{point, point}, Cell{point, cell.high}};
}

std::vector<std::vector<Anchor>> anchors_for(const Box& box) {
    std::vector<std::vector<Anchor>> sets(2);
    for (const Cell& cell : box) {
        for (const bool at_an_end : {false, true}) {
            const auto anchor = anchor_of(cell, at_an_end);
            if (!anchor) {
                return {};
            }
            sets[at_an_end ? 1 : 0].push_back(*anchor);
        }
    }
    if (std::ranges::equal(sets[0], sets[1], {}, &Anchor::kind, &Anchor::kind)) {
        sets.pop_back();
    }
    return sets;
}

} // namespace scalelaw::numerics
