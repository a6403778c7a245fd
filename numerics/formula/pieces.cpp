#include "numerics/formula/pieces.hpp"

#include "numerics/core/call.hpp"
#include "numerics/formula/continuation.hpp"
#include "numerics/numbers/interval.hpp"

namespace scalelaw::numerics {

std::optional<std::vector<Piece>> pieces_of(const FormulaOnRange& range, double from, double to,
                                            const Real& tolerance, const std::vector<double>& singular,
                                            std::size_t most) {
    Continuation formula(range);
    const double log2_tolerance = to_double(log2(tolerance));
    const double log2_peak = log2_size(Ball(formula.restrict_to(Interval(0x1p-20))));
    // One halving of the error a degree is what an ellipse that stays clear of a singular end allows.
    const double highest_degree = 24 + std::clamp(log2_peak - log2_tolerance, 0.0, 1000.0);

    std::vector<Piece> pieces;
    std::vector<Piece> pending{{(from + to) / 2, (to - from) / 2, 0}};
    while (!pending.empty()) {
        stop_if_cancelled();
        Piece piece = pending.back();
        pending.pop_back();
        const Interval centre(piece.centre);
        const Real variation = diameter(formula.restrict_to(widen(centre, Real(piece.half_width))));
        if (!(variation <= tolerance)) {
            // With a bound M on the ellipse, the Chebyshev series cut at n is within 2M/(ρⁿ(ρ - 1)).
            const auto degree_within = [&](int log2_rho) {
                const Ball box = ellipse_box(Ball(centre), std::ilogb(piece.half_width), log2_rho);
                return std::max(1.0,
                                (log2_size(formula.at(box, working_bits())) + 1 - log2_tolerance) / log2_rho);
            };
            piece.degree = formula.has_branches() ? cheapest_ellipse(degree_within).first : HUGE_VAL;
        }
        const bool narrowest = piece.half_width <= 0x1p-44 * std::max(1.0, std::abs(piece.centre));
        if (piece.degree > highest_degree && !narrowest) {
            const double half = piece.half_width / 2;
            pending.insert(pending.end(), {{piece.centre + half, half, 0}, {piece.centre - half, half, 0}});
            continue;
        }
        if (piece.degree > highest_degree) {
            const auto is_beside = [&](double place) {
                return std::abs(place - piece.centre) < 64 * piece.half_width;
            };
            piece.degree = 1;
            piece.unexplained = std::ranges::any_of(singular, is_beside) ? 0
                                : isfinite(variation)                    ? to_double(variation)
                                                                         : HUGE_VAL;
        }
        pieces.push_back(piece);
        if (pieces.size() > most) {
            return std::nullopt;
        }
    }
    return pieces;
}

} // namespace scalelaw::numerics
