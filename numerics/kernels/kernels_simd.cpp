#include "numerics/kernels/kernels_simd.hpp"

#include "numerics/core/instruction_set.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#define HWY_DISABLED_TARGETS SCALELAW_UNUSED_TARGETS
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "numerics/kernels/kernels_simd.cpp"
#include <hwy/foreach_target.h>
// foreach_target.h must come first.
#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace scalelaw::numerics::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, block_points / 2>;
using FloatVector = hn::Vec<Floats>;
using Bytes = hn::CappedTag<std::uint8_t, Marks::byte_count / 4>;

// The loops over these arrays are unrolled by pragma, without which the vectors would live in memory.
template <std::size_t count, class Tag>
HWY_INLINE std::array<hn::Vec<Tag>, count> zeros(Tag tag) {
    std::array<hn::Vec<Tag>, count> vectors;
#pragma GCC unroll 16
    for (std::size_t index = 0; index < count; ++index) { // NOLINT(modernize-loop-convert): to be unrolled
        vectors[index] = hn::Zero(tag);
    }
    return vectors;
}

void block_distances(const float* from, const float* to, std::size_t to_blocks, std::size_t dimension,
                     float* out, std::size_t stride) {
    constexpr std::size_t rows = 4;
    const Floats tag;
    const std::size_t lanes = hn::Lanes(tag);
    for (std::size_t column = 0; column < to_blocks * block_points; column += 2 * lanes) {
        const float* columns = to + column / block_points * block_points * dimension + column % block_points;
        for (std::size_t row = 0; row < block_points; row += rows) {
            auto sums = zeros<2 * rows>(tag);
            for (std::size_t k = 0; k < dimension * block_points; k += block_points) {
                const auto left = hn::LoadU(tag, columns + k);
                const auto right = hn::LoadU(tag, columns + k + lanes);
#pragma GCC unroll 4
                for (std::size_t i = 0; i < rows; ++i) {
                    const auto coordinate = hn::Set(tag, from[k + row + i]);
                    const auto to_left = hn::Sub(left, coordinate);
                    const auto to_right = hn::Sub(right, coordinate);
                    sums[2 * i] = hn::MulAdd(to_left, to_left, sums[2 * i]);
                    sums[2 * i + 1] = hn::MulAdd(to_right, to_right, sums[2 * i + 1]);
                }
            }
#pragma GCC unroll 8
            for (std::size_t i = 0; i < 2 * rows; ++i) {
                hn::StoreU(sums[i], tag, out + (row + i / 2) * stride + column + i % 2 * lanes);
            }
        }
    }
}

struct Exponential {
    float rate;

    // The clamp keeps subnormal numbers, which are slow, out of the arithmetic.
    HWY_INLINE FloatVector operator()(FloatVector x) const {
        const Floats tag;
        const auto floor = hn::Set(tag, -60.0F);
        const auto exponent = hn::Mul(x, hn::Set(tag, -rate));
        return hn::IfThenElseZero(hn::Gt(exponent, floor), hn::Exp(tag, hn::Max(exponent, floor)));
    }
};

struct Root {
    HWY_INLINE FloatVector operator()(FloatVector x) const { return hn::Sqrt(x); }
};

template <class Term>
HWY_INLINE double sum_of(const float* values, std::size_t count, const Term& term) {
    // Short stretches in single precision, added in double, keep the error independent of the count.
    constexpr std::size_t stretch_vectors = 32;
    const Floats tag;
    const std::size_t lanes = hn::Lanes(tag);
    double total = 0;
    for (std::size_t i = 0; i < count;) {
        auto sum = hn::Zero(tag);
        for (std::size_t step = 0; step < stretch_vectors && i + lanes <= count; ++step, i += lanes) {
            sum = hn::Add(sum, term(hn::LoadU(tag, values + i)));
        }
        if (i < count && i + lanes > count) {
            std::array<float, block_points> tail{};
            for (std::size_t j = i; j < count; ++j) {
                tail[j - i] = values[j];
            }
            sum = hn::Add(sum,
                          hn::IfThenElseZero(hn::FirstN(tag, count - i), term(hn::LoadU(tag, tail.data()))));
            i = count;
        }
        total += static_cast<double>(hn::GetLane(hn::SumOfLanes(tag, sum)));
    }
    return total;
}

double sum_of_exponentials(std::span<const float> values, float rate) {
    return sum_of(values.data(), values.size(), Exponential{rate});
}

void exponentiate(std::span<float> values, float rate) {
    const Floats tag;
    for (std::size_t i = 0; i < values.size(); i += hn::Lanes(tag)) {
        hn::StoreU(Exponential{rate}(hn::LoadU(tag, &values[i])), tag, &values[i]);
    }
}

double sum_of_roots(std::span<const float> values) {
    return sum_of(values.data(), values.size(), Root{});
}

// One addition counts a neighbour for a whole vector of labellings and for every bandwidth at once.
HWY_INLINE void count_marks(const std::uint32_t* neighbours, std::size_t length, const Marks* marks,
                            Counts& counts) {
    constexpr std::size_t vectors = 4;
    constexpr std::size_t half_byte_limit = 15;
    const Bytes tag;
    const std::size_t lanes = hn::Lanes(tag);
    for (std::size_t first = 0; first < Marks::byte_count; first += vectors * lanes) {
        auto low = zeros<vectors>(tag);
        auto high = zeros<vectors>(tag);
        for (std::size_t j = 0; j < length;) {
            auto both = zeros<vectors>(tag);
            for (const std::size_t end = HWY_MIN(j + half_byte_limit, length); j < end; ++j) {
                const std::uint8_t* row = &marks[neighbours[j]].bytes[first];
#pragma GCC unroll 4
                for (std::size_t v = 0; v < vectors; ++v) {
                    both[v] = hn::Add(both[v], hn::Load(tag, row + v * lanes));
                }
            }
#pragma GCC unroll 4
            for (std::size_t v = 0; v < vectors; ++v) {
                low[v] = hn::Add(low[v], hn::And(both[v], hn::Set(tag, half_byte_limit)));
                high[v] = hn::Add(high[v], hn::ShiftRight<4>(both[v]));
            }
        }
#pragma GCC unroll 4
        for (std::size_t v = 0; v < vectors; ++v) {
            hn::Store(low[v], tag, &counts.values[first + v * lanes]);
            hn::Store(high[v], tag, &counts.values[Marks::byte_count + first + v * lanes]);
        }
    }
}

void count_runs(std::span<const RunMembers> runs, const Marks* marks, Counts* counts) {
    for (const RunMembers& run : runs) {
        count_marks(run.points, run.length, marks, *counts++);
    }
}

HWY_INLINE FloatVector load_bytes(const std::uint8_t* bytes) {
    const Floats tag;
    const auto narrow = hn::LoadU(hn::Rebind<std::uint8_t, Floats>(), bytes);
    return hn::ConvertTo(tag, hn::PromoteTo(hn::RebindToSigned<Floats>(), narrow));
}

void sum_marked(const std::int8_t* features, std::size_t points, std::size_t width, const Marks* marks,
                float* sums) {
    constexpr std::size_t group = 4;
    constexpr std::size_t vectors = 4;
    const Floats tag;
    const std::size_t lanes = hn::Lanes(tag);
    const std::size_t padded = (width + group - 1) / group * group;
    std::vector<float> totals(padded * batch_labellings);
    std::vector<float> values(block_points * padded);
    std::vector<float> marked(block_points * batch_labellings);
    for (std::size_t first = 0; first < points; first += block_points) {
        const std::size_t count = HWY_MIN(block_points, points - first);
        for (std::size_t i = 0; i < count; ++i) {
            Counts own;
            const auto point = static_cast<std::uint32_t>(first + i);
            count_marks(&point, 1, marks, own);
            for (std::size_t at = 0; at < batch_labellings; at += lanes) {
                hn::StoreU(load_bytes(&own.values[at]), tag, &marked[i * batch_labellings + at]);
            }
            std::copy_n(features + point * width, width, &values[i * padded]);
        }
        for (std::size_t at = 0; at < batch_labellings; at += vectors * lanes) {
            for (std::size_t feature = 0; feature < padded; feature += group) {
                auto sum = zeros<group * vectors>(tag);
                for (std::size_t i = 0; i < count; ++i) {
#pragma GCC unroll 16
                    for (std::size_t k = 0; k < group * vectors; ++k) {
                        sum[k] = hn::MulAdd(
                            hn::Set(tag, values[i * padded + feature + k / vectors]),
                            hn::LoadU(tag, &marked[i * batch_labellings + at + k % vectors * lanes]), sum[k]);
                    }
                }
#pragma GCC unroll 16
                for (std::size_t k = 0; k < group * vectors; ++k) {
                    float* total =
                        &totals[(feature + k / vectors) * batch_labellings + at + k % vectors * lanes];
                    hn::StoreU(hn::Add(sum[k], hn::LoadU(tag, total)), tag, total);
                }
            }
        }
    }
    std::copy_n(totals.begin(), width * batch_labellings, sums);
}

HWY_INLINE void raise_to(FloatVector candidate, float* maximum) {
    const Floats tag;
    hn::StoreU(hn::Max(candidate, hn::LoadU(tag, maximum)), tag, maximum);
}

void fold_probe(std::size_t point, std::span<const Run> runs, const Marks* marks, const Counts* counts,
                const ProbeTerms& terms, ProbeTotals& totals) {
    Counts own;
    const auto self = static_cast<std::uint32_t>(point);
    count_marks(&self, 1, marks, own);
    const Floats tag;
    const auto no_candidate = hn::Set(tag, -std::numeric_limits<float>::infinity());
    for (std::size_t first = 0; first < batch_labellings; first += hn::Lanes(tag)) {
        auto probes = zeros<bands>(tag);
        const Counts* count = counts;
        for (const Run& run : runs) {
            const auto marked_neighbours = load_bytes(&(count++)->values[first]);
#pragma GCC unroll 8
            for (std::size_t band = 0; band < bands; ++band) {
                probes[band] = hn::MulAdd(hn::Set(tag, run.weight[band]), marked_neighbours, probes[band]);
            }
        }
        const auto mark = load_bytes(&own.values[first]);
        const auto is_marked = hn::Gt(mark, hn::Zero(tag));
        const auto if_marked = hn::IfThenZeroElse(is_marked, no_candidate);
        const auto if_unmarked = hn::IfThenElseZero(is_marked, no_candidate);
#pragma GCC unroll 8
        for (std::size_t band = 0; band < bands; ++band) {
            const std::size_t at = band * batch_labellings + first;
            const auto probe = probes[band];
            const auto centred = hn::Sub(probe, hn::Set(tag, terms.centre[band]));
            hn::StoreU(hn::MulAdd(mark, centred, hn::LoadU(tag, &totals.sum[at])), tag, &totals.sum[at]);
            raise_to(hn::MulAdd(hn::Set(tag, terms.marked_slope[band]), probe,
                                hn::Add(hn::Set(tag, terms.marked_offset[band]), if_marked)),
                     &totals.marked_maximum[at]);
            raise_to(hn::MulAdd(hn::Set(tag, terms.unmarked_slope[band]), probe,
                                hn::Add(hn::Set(tag, terms.unmarked_offset[band]), if_unmarked)),
                     &totals.unmarked_maximum[at]);
        }
    }
}

} // namespace scalelaw::numerics::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace scalelaw::numerics::simd {

void block_distances(const float* from, const float* to, std::size_t to_blocks, std::size_t dimension,
                     float* out, std::size_t stride) {
    SCALELAW_KERNEL(block_distances)(from, to, to_blocks, dimension, out, stride);
}

double sum_of_exponentials(std::span<const float> values, float rate) {
    return SCALELAW_KERNEL(sum_of_exponentials)(values, rate);
}

void exponentiate(std::span<float> values, float rate) {
    SCALELAW_KERNEL(exponentiate)(values, rate);
}

double sum_of_roots(std::span<const float> values) {
    return SCALELAW_KERNEL(sum_of_roots)(values);
}

void count_runs(std::span<const RunMembers> runs, const Marks* marks, Counts* counts) {
    SCALELAW_KERNEL(count_runs)(runs, marks, counts);
}

void sum_marked(const std::int8_t* features, std::size_t points, std::size_t width, const Marks* marks,
                float* sums) {
    SCALELAW_KERNEL(sum_marked)(features, points, width, marks, sums);
}

void fold_probe(std::size_t point, std::span<const Run> runs, const Marks* marks, const Counts* counts,
                const ProbeTerms& terms, ProbeTotals& totals) {
    SCALELAW_KERNEL(fold_probe)(point, runs, marks, counts, terms, totals);
}

} // namespace scalelaw::numerics::simd
#endif
