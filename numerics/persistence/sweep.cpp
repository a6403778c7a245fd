#include "numerics/persistence/sweep.hpp"

#include "numerics/core/call.hpp"
#include "numerics/parallel/parallel.hpp"
#include "numerics/persistence/components.hpp"
#include "numerics/persistence/loops.hpp"
#include "numerics/persistence/voids.hpp"

#include <algorithm>

namespace scalelaw::numerics {
namespace {

Barcode sweep_components(Filtration& filtration) {
    Components components(filtration.metric());
    for (Filtration::Stage& stage : filtration.stages()) {
        if (components.connected()) {
            break;
        }
        for (const auto& [key, edge] : filtration.take_sorted(stage)) {
            components.join(edge);
        }
    }
    return {components.bars(filtration.threshold())};
}

/// H0 and H1. A lune is examined only if a cocycle reaches it.
Barcode sweep_loops(Filtration& filtration) {
    Components components(filtration.metric());
    Loops loops(filtration.metric(), filtration.band());
    Graph graph(filtration.band());
    Lune lune(graph);
    const auto has_lune = [&](const Filtration::KeyedEdge& entry) {
        return graph.has_common_neighbour(entry.edge);
    };
    Progress progress("edges", filtration.size());
    for (Filtration::Stage& stage : filtration.stages()) {
        const std::size_t count = stage.size();
        if (!loops.any_alive() && std::ranges::all_of(stage, has_lune)) {
            // Nothing can be born in this stage, and nothing is there to die.
            for (const Filtration::KeyedEdge& entry : std::exchange(stage, {})) {
                graph.toggle(entry.edge);
            }
        }
        for (const auto& [key, edge] : filtration.take_sorted(stage)) {
            if (loops.reach(edge, graph) && lune.find(edge)) {
                loops.extend(edge, lune.find_components());
                for (const Vertex root : lune.further_roots()) {
                    loops.kill_with(edge, root);
                    stop_if_cancelled();
                }
                filtration.require_memory(loops.bytes());
            } else if (!graph.has_common_neighbour(edge) && !components.join(edge)) {
                loops.create(edge);
            }
            graph.toggle(edge);
        }
        if (count > 0) {
            progress.advance(count);
        }
    }
    return {components.bars(filtration.threshold()), loops.bars()};
}

/// H0, H1 and H2. Threads survey a wave of edges, and one then reduces what they found. While no void is
/// alive there is nothing for a tetrahedron to kill, so no forests are grown until a void may be born.
class VoidSweep {
public:
    explicit VoidSweep(Filtration& filtration)
        : filtration_(filtration), edges_(filtration), apexes_(edges_.size()),
          components_(filtration.metric()), loops_(filtration.metric(), filtration.band()),
          voids_(edges_, apexes_), graph_bytes_(filtration.band().total_words() * sizeof(Word)) {
        constexpr Rank least_parallel_edges = 4000;
        const std::size_t affordable = 1 + filtration.spare_memory() / 2 / graph_bytes_;
        surveyors_.resize(
            edges_.size() > least_parallel_edges ? std::min<std::size_t>(thread_count(), affordable) : 1);
    }

    Barcode run() {
        constexpr Rank shortest_wave = 128;
        constexpr Rank longest_wave = 32'768;
        Progress progress("edges", edges_.size());
        bool birth_ahead = false;
        Rank wave = shortest_wave;
        for (Rank next = 0; next < edges_.size();) {
            const Rank last = next + std::min(wave, edges_.size() - next);
            const Rank stop = run_wave(next, last, birth_ahead || voids_.any_alive());
            // The index of ranks is about as large as one more graph.
            filtration_.require_memory(surveyors_.size() * graph_bytes_ + loops_.bytes() + voids_.bytes());
            birth_ahead = stop < last;
            wave = birth_ahead ? shortest_wave : std::min(wave + wave / 4, longest_wave);
            progress.advance(stop - next);
            next = stop;
        }
        return {components_.bars(filtration_.threshold()), loops_.bars(), voids_.bars()};
    }

private:
    /// Returns the first edge that is not done: `last`, unless a survey without forests meets a possible
    /// birth.
    Rank run_wave(Rank first, Rank last, bool with_forests) {
        const Rank least_share = with_forests ? 64 : 1024;
        const std::size_t shares =
            std::clamp<std::size_t>((last - first) / least_share, 1, surveyors_.size());
        const auto start = [&](std::size_t share) {
            return static_cast<Rank>(first + (last - first) * share / shares);
        };
        std::vector<LuneSurvey> surveys = parallel_map(shares, [&](std::size_t share) {
            if (!surveyors_[share]) {
                surveyors_[share] = std::make_unique<LuneSurveyor>(edges_, filtration_.band());
            }
            return surveyors_[share]->survey(start(share), start(share + 1), with_forests, apexes_);
        });
        for (std::size_t share = 0; share < shares; ++share) {
            voids_.keep_forests(start(share), surveys[share]);
            for (const CriticalSimplex& simplex : surveys[share].critical) {
                if (!with_forests && simplex.dimension() == 2) {
                    return simplex.edge;
                }
                extend_cocycles(simplex.edge + 1);
                enter(simplex);
            }
        }
        return last;
    }

    /// Over the edges before `last`.
    void extend_cocycles(Rank last) {
        for (; extended_ < last && loops_.any_alive(); ++extended_) {
            if (apexes_[extended_] != no_vertex) {
                loops_.extend(edges_.edge(extended_), apexes_[extended_]);
            }
        }
        extended_ = last;
    }

    /// A critical simplex kills a class one dimension down, or else creates one.
    void enter(const CriticalSimplex& simplex) {
        const Edge edge = edges_.edge(simplex.edge);
        if (simplex.dimension() == 1) {
            if (!components_.join(edge)) {
                loops_.create(edge);
            }
        } else if (simplex.dimension() == 2) {
            if (!loops_.kill_with(edge, simplex.first)) {
                voids_.create(simplex);
            }
        } else {
            voids_.kill_with(simplex);
        }
    }

    const Filtration& filtration_;
    RankedEdges edges_;
    std::vector<Vertex> apexes_;
    Components components_;
    Loops loops_;
    Rank extended_ = 0;
    Voids voids_;
    std::size_t graph_bytes_;
    std::vector<std::unique_ptr<LuneSurveyor>> surveyors_;
};

} // namespace

Barcode sweep_barcode(const Metric& metric, const RipsOptions& options) {
    const int top = options.max_dimension;
    const std::size_t edge_bytes =
        sizeof(Filtration::KeyedEdge) + (top == 2 ? sizeof(Edge) + sizeof(Vertex) : 0);
    Filtration filtration(metric, options.threshold, edge_bytes, options.memory_limit);
    Barcode barcode = top == 0   ? sweep_components(filtration)
                      : top == 1 ? sweep_loops(filtration)
                                 : VoidSweep(filtration).run();
    std::ranges::for_each(barcode, sort_bars);
    return barcode;
}

} // namespace scalelaw::numerics
