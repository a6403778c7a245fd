#include "numerics/persistence/sweep.hpp"

#include "numerics/core/call.hpp"
#include "numerics/parallel/parallel.hpp"
#include "numerics/persistence/cycles.hpp"

#include <algorithm>
#include <numeric>

namespace scalelaw::numerics {
namespace {

/// H0, by union-find. Each component is named by its oldest vertex.
class Components {
public:
    explicit Components(const Filtration& filtration)
        : filtration_(filtration), parents_(filtration.metric().size()), count_(parents_.size()) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    bool connected() const { return count_ == 1; }

    /// Tells whether the edge joins two components.
    bool join(Rank rank) {
        Vertex elder = root_of(filtration_.edge(rank).high);
        Vertex younger = root_of(filtration_.edge(rank).low);
        if (elder == younger) {
            return false;
        }
        if (birth_of(younger) < birth_of(elder)) {
            std::swap(elder, younger);
        }
        parents_[younger] = elder;
        --count_;
        if (const Bar bar{birth_of(younger), filtration_.value(rank)}; bar.birth < bar.death) {
            merged_.push_back(bar);
        }
        return true;
    }

    Diagram bars() const {
        Diagram diagram = merged_;
        for (std::size_t vertex = 0; vertex < parents_.size(); ++vertex) {
            if (parents_[vertex] == vertex && birth_of(vertex) <= filtration_.threshold()) {
                diagram.push_back({birth_of(vertex), never});
            }
        }
        return diagram;
    }

private:
    double birth_of(std::size_t vertex) const { return filtration_.metric().vertex_value(vertex); }

    Vertex root_of(Vertex vertex) {
        while (parents_[vertex] != vertex) {
            vertex = parents_[vertex] = parents_[parents_[vertex]];
        }
        return vertex;
    }

    const Filtration& filtration_;
    std::vector<Vertex> parents_;
    std::size_t count_;
    Diagram merged_;
};

/// Threads survey a wave of edges, and one then reduces what they found. While no class of the top dimension
/// is alive there is nothing to kill, so the survey is one level shallower, until such a class may be born.
class Sweep {
public:
    Sweep(const Filtration& filtration, int max_dimension, std::size_t memory_limit)
        : filtration_(filtration), max_dimension_(max_dimension), apexes_(filtration.size()),
          components_(filtration), loops_(1, filtration, apexes_), voids_(2, filtration, apexes_),
          memory_limit_(memory_limit), fixed_bytes_(filtration.sweep_bytes(filtration.size())) {
        const std::size_t graph_bytes = filtration.band().total_words() * sizeof(Word);
        const std::size_t affordable =
            1 + (memory_limit - std::min(memory_limit, fixed_bytes_)) / 2 / graph_bytes;
        const bool worth_threads = filtration.size() > (max_dimension == 2 ? 4'000U : 100'000U);
        surveyors_.resize(worth_threads ? std::min<std::size_t>(thread_count(), affordable) : 1);
        fixed_bytes_ += (surveyors_.size() - 1) * graph_bytes;
    }

    Barcode run() {
        if (max_dimension_ == 0) {
            for (Rank rank = 0; rank < filtration_.size() && !components_.connected(); ++rank) {
                components_.join(rank);
            }
        } else {
            sweep_edges();
        }
        Barcode barcode{components_.bars(), loops_.bars(), voids_.bars()};
        barcode.resize(max_dimension_ + 1);
        std::for_each(barcode.begin(), barcode.end(), sort_bars);
        return barcode;
    }

private:
    static constexpr Rank shortest_wave = 128;
    static constexpr Rank longest_wave = 32'768;

    void sweep_edges() {
        Progress progress("edges", filtration_.size());
        bool birth_ahead = false;
        Rank wave = shortest_wave;
        for (Rank next = 0; next < filtration_.size();) {
            const bool deep = birth_ahead || (max_dimension_ == 1 ? loops_ : voids_).any_alive();
            const Rank last = next + std::min(wave, filtration_.size() - next);
            const Rank stop = run_wave(next, last, deep);
            birth_ahead = stop < last;
            wave = birth_ahead ? shortest_wave : std::min(wave + wave / 4, longest_wave);
            progress.advance(stop - next);
            next = stop;
        }
    }

    /// Returns the first edge that is not done: `last`, unless a shallow survey meets a possible birth.
    Rank run_wave(Rank first, Rank last, bool deep) {
        const auto depth = static_cast<LuneDepth>(deep ? max_dimension_ : max_dimension_ - 1);
        const Rank least_share = depth == LuneDepth::loops ? 64 : 1024;
        const std::size_t shares =
            std::clamp<std::size_t>((last - first) / least_share, 1, surveyors_.size());
        const auto start = [&](std::size_t share) {
            return static_cast<Rank>(first + (last - first) * share / shares);
        };
        std::vector<LuneSurvey> surveys = parallel_map(shares, [&](std::size_t share) {
            if (!surveyors_[share]) {
                surveyors_[share] = std::make_unique<LuneSurveyor>(filtration_);
            }
            return surveyors_[share]->survey(start(share), start(share + 1), depth, apexes_);
        });
        for (std::size_t share = 0; share < shares; ++share) {
            voids_.keep_forests(start(share), surveys[share]);
            for (const CriticalSimplex& simplex : surveys[share].critical) {
                if (!deep && simplex.depth == depth) {
                    return simplex.edge;
                }
                enter(simplex);
            }
        }
        if (const std::size_t bytes = fixed_bytes_ + loops_.bytes() + voids_.bytes(); bytes > memory_limit_) {
            refuse_for_memory("the reduction so far", bytes, memory_limit_);
        }
        return last;
    }

    /// A critical simplex kills a class one dimension down, or else creates one.
    void enter(const CriticalSimplex& simplex) {
        if (simplex.depth == LuneDepth::emptiness) {
            if (!components_.join(simplex.edge)) {
                loops_.create(simplex);
            }
        } else if (simplex.depth == LuneDepth::components) {
            if (!loops_.kill_with(simplex) && max_dimension_ == 2) {
                voids_.create(simplex);
            }
        } else {
            voids_.kill_with(simplex);
        }
    }

    const Filtration& filtration_;
    int max_dimension_;
    std::vector<Vertex> apexes_;
    Components components_;
    Cycles loops_;
    Cycles voids_;
    std::vector<std::unique_ptr<LuneSurveyor>> surveyors_;
    std::size_t memory_limit_;
    std::size_t fixed_bytes_;
};

} // namespace

Barcode sweep_filtration(const Filtration& filtration, int max_dimension, std::size_t memory_limit) {
    return Sweep(filtration, max_dimension, memory_limit).run();
}

} // namespace scalelaw::numerics
