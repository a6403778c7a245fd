#include "numerics/prover/search.hpp"

#include "numerics/core/call.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/prover/cells.hpp"
#include "numerics/prover/identity.hpp"

#include <algorithm>
#include <deque>

namespace scalelaw::numerics {

namespace {

/// A cell's ends may have this many bits, which is enough to reach 1e-1000 or to part numbers that agree to
/// 100 digits.
constexpr std::size_t most_bits = 3400;
constexpr int most_splits = 400;

Signs allowed_by(Relation relation) {
    return {relation <= Relation::at_most, relation != Relation::less && relation != Relation::greater,
            relation >= Relation::at_least};
}

bool is_empty(const Signs& signs) {
    return !signs.negative && !signs.zero && !signs.positive;
}

std::size_t bits_in(const Box& box) {
    std::size_t most = 0;
    for (const Cell& cell : box) {
        for (const auto& end : {cell.low, cell.high}) {
            most = end && *end != 0
                       ? std::max<std::size_t>(most, msb(abs(numerator(*end))) + msb(denominator(*end)))
                       : most;
        }
    }
    return most;
}

bool is_point(const Box& box) {
    return std::ranges::all_of(box, &Cell::is_point);
}

/// The range's ends, where it has them, and the open cell between. An end that is not exact is moved outward.
std::vector<Cell> cells_of(const RealRange& range) {
    const auto outer = [](const std::optional<Number>& end, Real (*side)(const Interval&)) {
        return !end ? std::nullopt
                    : std::optional(end->exact() != nullptr ? *end->exact()
                                                            : to_rational(side(end->enclosure())));
    };
    const Cell open{outer(range.low, lower_end), outer(range.high, upper_end)};
    std::vector<Cell> cells;
    if (open.low && range.has_low) {
        cells.push_back({open.low, open.low});
    }
    if (open.high && range.has_high && !open.is_point()) {
        cells.push_back({open.high, open.high});
    }
    if (!open.is_point()) {
        cells.push_back(open);
    }
    return cells;
}

class Search {
public:
    Search(const Terms& terms, const std::vector<Goal>& goals, const std::vector<RealRange>& ranges,
           std::size_t& budget)
        : terms_(terms), ranges_(ranges), budget_(budget) {
        for (const Goal& goal : goals) {
            if (!allowed_by(goal.relation).zero || !is_identically_zero(terms, goal.term)) {
                goals_.push_back(goal);
            }
        }
        pending_.emplace_back();
        for (const RealRange& range : ranges) {
            for (const Task& task : std::exchange(pending_, {})) {
                for (const Cell& cell : cells_of(range)) {
                    pending_.push_back(task);
                    pending_.back().box.push_back(cell);
                }
            }
        }
    }

    // Breadth first, so that one place which cannot be decided hides no counterexample elsewhere.
    Verdict run() {
        for (; !pending_.empty(); pending_.pop_front()) {
            stop_if_cancelled();
            const Task& task = pending_.front();
            const Verdict found = budget_ > 0 ? examine(task.box) : Verdict{Verdict::Kind::undecided};
            if (found.kind == Verdict::Kind::proved) {
                exact_ = exact_ && found.by_identity;
                continue;
            }
            if (found.kind != Verdict::Kind::undecided && is_point(task.box) && is_in_range(task.box)) {
                return found;
            }
            if (budget_ == 0 || is_point(task.box) || task.splits >= most_splits ||
                bits_in(task.box) > most_bits) {
                leave(task.box);
            } else {
                divide(task);
            }
        }
        return left_ ? Verdict{Verdict::Kind::undecided, false, *left_}
                     : Verdict{Verdict::Kind::proved, exact_};
    }

private:
    struct Task {
        Box box;
        int splits = 0;
        std::size_t next_variable = 0;
    };

    Verdict judge(const Box& box, const std::vector<Anchor>& anchors) {
        const BoxBounds bounds = bounds_on(terms_, box, anchors);
        budget_ -= std::min(budget_, bounds.work * (1 + working_digits() / 100));
        if (!bounds.defined) {
            return {bounds.undefined ? Verdict::Kind::undefined : Verdict::Kind::undecided, false, box,
                    terms_.all()[bounds.terms.size()].origin};
        }
        Verdict verdict{Verdict::Kind::proved, true, box};
        for (const Goal& goal : goals_) {
            const Bounds& value = bounds.terms[goal.term];
            const Signs allowed = allowed_by(goal.relation);
            verdict.by_identity = verdict.by_identity && value.range.exact() != nullptr;
            if (is_empty(value.signs & allowed)) {
                return {Verdict::Kind::refuted, value.range.exact() != nullptr, box};
            }
            if (!is_empty(value.signs & Signs{!allowed.negative, !allowed.zero, !allowed.positive})) {
                verdict.kind = Verdict::Kind::undecided;
            }
        }
        return verdict;
    }

    Verdict examine(const Box& box) {
        constexpr int least_digits = 30;
        constexpr int most_digits = 8000;
        Verdict found{Verdict::Kind::undecided};
        if (is_point(box)) {
            for (int digits = least_digits;
                 digits < most_digits && found.kind == Verdict::Kind::undecided && budget_ > 0; digits *= 4) {
                const WorkingPrecision precision(digits);
                found = judge(box, {});
            }
            return found;
        }
        const WorkingPrecision precision(least_digits + static_cast<int>(bits_in(box) / 3));
        found = judge(box, {});
        for (const std::vector<Anchor>& anchors : anchors_for(box)) {
            if (found.kind == Verdict::Kind::undecided && !has_room_at_an_end(box, anchors)) {
                found = judge(box, anchors);
            }
        }
        return found;
    }

    /// Where the two sides stand apart, splitting is cheaper than the long expansion about that end.
    bool has_room_at_an_end(const Box& box, const std::vector<Anchor>& anchors) {
        const Rational& end = anchors.front().point;
        if (box.size() > 1 || goals_.size() != 1 || anchors.front().kind != Anchor::Kind::point || end == 0) {
            return false;
        }
        const Verdict there = judge({{end, end}}, {});
        return there.kind == Verdict::Kind::proved &&
               (!there.by_identity || !allowed_by(goals_.front().relation).zero);
    }

    bool is_in_range(const Box& point) const {
        for (std::size_t i = 0; i < point.size(); ++i) {
            const Number x = point[i].low.value();
            if ((ranges_[i].low && (x - *ranges_[i].low).signs().negative) ||
                (ranges_[i].high && (x - *ranges_[i].high).signs().positive)) {
                return false;
            }
        }
        return true;
    }

    /// The next variable in turn that matters: one which, held at a point, lets the rest be proved.
    std::size_t variable_to_split(const Task& task) {
        std::vector<std::size_t> free;
        for (std::size_t step = 0; step < task.box.size(); ++step) {
            if (const std::size_t variable = (task.next_variable + step) % task.box.size();
                !task.box[variable].is_point()) {
                free.push_back(variable);
            }
        }
        const auto matters = [&](std::size_t variable) {
            Box face = task.box;
            face[variable] = split(face[variable])[1];
            return examine(face).kind == Verdict::Kind::proved;
        };
        const auto chosen = free.size() > 1 ? std::ranges::find_if(free, matters) : free.end();
        return chosen == free.end() ? free.front() : *chosen;
    }

    void divide(const Task& task) {
        const std::size_t variable = variable_to_split(task);
        for (const Cell& part : split(task.box[variable])) {
            Task next{task.box, task.splits + 1, variable + 1};
            next.box[variable] = part;

            pending_.push_back(std::move(next));
        }
    }

    void leave(const Box& box) {
        if (!left_) {
            left_ = box;
        }
        for (std::size_t i = 0; i < box.size(); ++i) {
            Cell& hull = (*left_)[i];
            hull.low = std::min(hull.low, box[i].low);
            hull.high = hull.high && box[i].high ? std::max(hull.high, box[i].high) : std::nullopt;
        }
    }

    const Terms& terms_;
    const std::vector<RealRange>& ranges_;
    std::size_t& budget_;
    std::vector<Goal> goals_;
    std::deque<Task> pending_;
    std::optional<Box> left_;
    bool exact_ = true;
};

} // namespace

Verdict decide(const Terms& terms, const std::vector<Goal>& goals, const std::vector<RealRange>& ranges,
               std::size_t& budget) {
    return Search(terms, goals, ranges, budget).run();
}

} // namespace scalelaw::numerics
