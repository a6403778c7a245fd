#include "theory/families/comparison.hpp"

#include "numerics/core/call.hpp"
#include "numerics/parallel/parallel.hpp"

namespace scalelaw::theory {
namespace {

template <class Result, class Compute>
void attempt(std::optional<Result>& result, std::string& why_not, const Compute& compute) {
    try {
        result = compute();
    } catch (const DegreeOutOfReach& error) {
        why_not = error.what();
    } catch (const numerics::AccuracyError& error) {
        why_not = error.what();
    }
}

} // namespace

Standing standing_of(const Family& family, const Rational& scale, const Rational& mass, Proof proof) {
    Standing standing{family.name, scale, mass, sharp_family_degree(scale, mass)};
    numerics::parallel_for(2, [&](std::size_t which) {
        if (which == 0) {
            attempt(standing.detection, standing.why_no_detection,
                    [&] { return best_detection(family, scale, mass); });
        } else {
            attempt(standing.found, standing.why_none,
                    [&] { return best_degree(family, scale, mass, proof); });
        }
    });
    return standing;
}

std::vector<Standing> rank_families(const std::vector<Family>& families, const std::vector<Rational>& scales,
                                    const std::vector<Rational>& masses, Proof proof) {
    const std::size_t count = families.size() * masses.size() * scales.size();
    numerics::Progress progress("degrees", count);
    std::vector<Standing> standings = numerics::parallel_map(count, [&](std::size_t index) {
        const std::size_t cell = index / families.size();
        Standing standing = standing_of(families[index % families.size()], scales[cell / masses.size()],
                                        masses[cell % masses.size()], proof);
        progress.advance();
        return standing;
    });
    const auto fewer = [](const Standing& a, const Standing& b) {
        return a.detection && (!b.detection || a.detection->degree < b.detection->degree);
    };
    for (auto begin = standings.begin(); begin != standings.end();) {
        const auto end = begin + static_cast<long>(families.size());
        std::stable_sort(begin, end, fewer);
        for (auto standing = begin; standing != end && standing->detection; ++standing) {
            standing->rank = 1 + static_cast<int>(std::lower_bound(begin, end, *standing, fewer) - begin);
        }
        begin = end;
    }
    return standings;
}

} // namespace scalelaw::theory
