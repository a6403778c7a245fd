#pragma once

#include "numerics/formula/cells.hpp"

namespace scalelaw::numerics {

/// A stretch of u on which a formula is proved to be within the tolerance of a polynomial of this degree. The
/// degree is low, so a few samples of the piece show all that happens on it.
struct Piece {
    double centre;
    double half_width;
    double degree;
    /// Where no such polynomial was found, on a piece as narrow as doubles allow: how far the formula may
    /// vary there. Zero beside a place that `singular` lists.
    double unexplained = 0;
};

/// Pieces that cover [from, to], whose length is a power of two. They are narrow where the formula has
/// detail. Empty if it takes more than `most` of them.
std::optional<std::vector<Piece>> pieces_of(const FormulaOnRange& range, double from, double to,
                                            const Real& tolerance, const std::vector<double>& singular,
                                            std::size_t most);

} // namespace scalelaw::numerics
