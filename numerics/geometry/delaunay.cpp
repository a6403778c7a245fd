#include "numerics/geometry/delaunay.hpp"

#include "numerics/core/call.hpp"
#include "numerics/numbers/types.hpp"

#include <cmath>
#include <utility>

namespace scalelaw::numerics {

namespace {
using Half = PlaneGraph::Half;

// A determinant in doubles has the right sign if it passes this share of the sum of its terms' sizes
// (Shewchuk 1997), and no term has underflowed.
constexpr double rounding_share = 2e-15;
constexpr double underflow = 1e-280;

template <class T>
std::pair<T, T> cross_terms(const PlanePoint& a, const PlanePoint& b, const PlanePoint& origin) {
    return {(T(a[0]) - T(origin[0])) * (T(b[1]) - T(origin[1])),
            (T(a[1]) - T(origin[1])) * (T(b[0]) - T(origin[0]))};
}

/// The determinant, and the sum of its terms' sizes.
template <class T>
std::pair<T, T> circle_determinant(const std::array<const PlanePoint*, 3>& corners, const PlanePoint& point) {
    using std::abs;
    std::pair<T, T> sums{0, 0};
    for (std::size_t k = 0; k < 3; ++k) {
        const T x = T((*corners[k])[0]) - T(point[0]);
        const T y = T((*corners[k])[1]) - T(point[1]);
        const T lift = x * x + y * y;
        const auto [plus, minus] = cross_terms<T>(*corners[(k + 1) % 3], *corners[(k + 2) % 3], point);
        sums.first += lift * (plus - minus);
        sums.second += lift * (abs(plus) + abs(minus));
    }
    return sums;
}

class Triangulator {
public:
    explicit Triangulator(std::span<const PlanePoint> points) : points_(points) {
        graph_.reserve(3 * points.size());
    }

    PlaneGraph run() {
        build(0, static_cast<std::uint32_t>(points_.size()));
        return std::move(graph_);
    }

private:
    bool left_of(std::uint32_t point, Half half) const {
        return turns_left(points_[graph_.from(half)], points_[graph_.to(half)], points_[point]);
    }

    bool in_circle(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t point) const {
        if (point == a || point == b || point == c) {
            return false;
        }
        const std::array corners{&points_[a], &points_[b], &points_[c]};
        const auto [determinant, size] = circle_determinant<double>(corners, points_[point]);
        return std::abs(determinant) > rounding_share * size + underflow
                   ? determinant > 0
                   : circle_determinant<Rational>(corners, points_[point]).first > 0;
    }

    /// A new edge from the end of `first` to the start of `second`, with the same face on the left of all
    /// three.
    Half connect(Half first, Half second) {
        const Half half = graph_.add(graph_.to(first), graph_.from(second));
        graph_.splice(half, graph_.along_face(first));
        graph_.splice(half ^ 1U, second);
        return half;
    }

    /// The hull's anticlockwise half-edge from the first point, and its clockwise one from the last.
    std::pair<Half, Half> build(std::uint32_t first, std::uint32_t end) {
        if (end - first > 3) {
            const std::uint32_t middle = (first + end) / 2;
            const auto left = build(first, middle);
            stop_if_cancelled();
            return merge(left, build(middle, end));
        }
        const Half a = graph_.add(first, first + 1);
        if (end - first == 2) {
            return {a, a ^ 1U};
        }
        const Half b = graph_.add(first + 1, first + 2);
        graph_.splice(a ^ 1U, b);
        if (left_of(first + 2, a ^ 1U)) {
            const Half c = connect(b, a);
            return {c ^ 1U, c};
        }
        if (left_of(first + 2, a)) {
            connect(b, a);
        }
        return {a, b ^ 1U};
    }

    /// The edge on one side that the next triangle above `base` would take, once those that it would cross
    /// are removed.
    Half candidate(Half base, bool on_left) {
        const auto turn = [&](Half half) {
            return on_left ? graph_.turn_left(half) : graph_.turn_right(half);
        };
        Half half = turn(on_left ? base ^ 1U : base);
        if (!left_of(graph_.to(half), base ^ 1U)) {
            return PlaneGraph::removed;
        }
        while (in_circle(graph_.to(base), graph_.from(base), graph_.to(half), graph_.to(turn(half)))) {
            graph_.remove(std::exchange(half, turn(half)));
        }
        return half;
    }

    std::pair<Half, Half> merge(std::pair<Half, Half> left, std::pair<Half, Half> right) {
        auto [left_outer, left_inner] = left;
        auto [right_inner, right_outer] = right;
        for (;;) {
            if (left_of(graph_.from(right_inner), left_inner)) {
                left_inner = graph_.along_face(left_inner);
            } else if (left_of(graph_.from(left_inner), right_inner ^ 1U)) {
                right_inner = graph_.turn_left(right_inner ^ 1U);
            } else {
                break;
            }
        }
        Half base = connect(right_inner ^ 1U, left_inner);
        left_outer = graph_.from(left_inner) == graph_.from(left_outer) ? base ^ 1U : left_outer;
        right_outer = graph_.from(right_inner) == graph_.from(right_outer) ? base : right_outer;
        for (;;) {
            const Half on_left = candidate(base, true);
            const Half on_right = candidate(base, false);
            if (on_left == PlaneGraph::removed && on_right == PlaneGraph::removed) {
                return {left_outer, right_outer};
            }
            const bool take_right =
                on_left == PlaneGraph::removed ||
                (on_right != PlaneGraph::removed && in_circle(graph_.to(on_left), graph_.from(on_left),
                                                              graph_.from(on_right), graph_.to(on_right)));
            base = take_right ? connect(on_right, base ^ 1U) : connect(base ^ 1U, on_left ^ 1U);
        }
    }

    std::span<const PlanePoint> points_;
    PlaneGraph graph_;
};

} // namespace

Half PlaneGraph::add(std::uint32_t first, std::uint32_t second) {
    if (spare_.empty()) {
        spare_.push_back(static_cast<Half>(links_.size()));
        links_.resize(links_.size() + 2);
    }
    const Half half = spare_.back();
    spare_.pop_back();
    links_[half] = {first, half, half};
    links_[half ^ 1U] = {second, half ^ 1U, half ^ 1U};
    return half;
}

void PlaneGraph::splice(Half first, Half second) {
    std::swap(links_[links_[first].left].right, links_[links_[second].left].right);
    std::swap(links_[first].left, links_[second].left);
}

void PlaneGraph::remove(Half half) {
    for (const Half end : {half, half ^ 1U}) {
        splice(end, turn_right(end));
        links_[end].from = removed;
    }
    spare_.push_back(half);
}

PlaneGraph delaunay_graph(std::span<const PlanePoint> points) {
    return Triangulator(points).run();
}

bool turns_left(const PlanePoint& a, const PlanePoint& b, const PlanePoint& c) {
    const auto [plus, minus] = cross_terms<double>(a, b, c);
    if (std::abs(plus - minus) > rounding_share * (std::abs(plus) + std::abs(minus)) + underflow) {
        return plus > minus;
    }
    if (a == c || b == c) {
        return false;
    }
    const auto [exact_plus, exact_minus] = cross_terms<Rational>(a, b, c);
    return exact_plus > exact_minus;
}

} // namespace scalelaw::numerics
