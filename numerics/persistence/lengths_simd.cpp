#include "numerics/persistence/lengths.hpp"

#include "numerics/core/instruction_set.hpp"

#include <array>

#define HWY_DISABLED_TARGETS SCALELAW_UNUSED_TARGETS
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "numerics/persistence/lengths_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace scalelaw::numerics::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// From `Rows` points of one tile. Each coordinate of a column is loaded once for them all.
template <std::size_t Rows>
void lengths_from(const Tiles& tiles, std::size_t first_row, VertexRange columns,
                  double* HWY_RESTRICT lengths) {
    const hn::CappedTag<double, tile_points> tag;
    const std::size_t tile_size = tiles.dimension * tile_points;
    const auto start_of = [&](std::size_t point) {
        return tiles.coordinates + point / tile_points * tile_size + point % tile_points;
    };
    const double* from = start_of(first_row);
    for (std::size_t offset = 0; offset < columns.size(); offset += hn::Lanes(tag)) {
        const double* to = start_of(columns.first + offset);
        std::array<hn::Vec<decltype(tag)>, Rows> squares{};
        for (std::size_t place = 0; place < tile_size; place += tile_points) {
            const auto column = hn::LoadU(tag, to + place);
            for (std::size_t row = 0; row < Rows; ++row) {
                const auto difference = hn::Sub(column, hn::Set(tag, from[place + row]));
                squares[row] = hn::Add(squares[row], hn::Mul(difference, difference));
            }
        }
        for (std::size_t row = 0; row < Rows; ++row) {
            hn::StoreU(hn::Mul(hn::Sqrt(squares[row]), hn::Set(tag, tiles.unit)), tag,
                       lengths + row * columns.size() + offset);
        }
    }
}

void block_lengths(const Tiles& tiles, VertexRange rows, VertexRange columns, double* lengths) {
    if (rows.size() == tile_points && rows.first % tile_points == 0) {
        lengths_from<tile_points>(tiles, rows.first, columns, lengths);
        return;
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        lengths_from<1>(tiles, rows.first + row, columns, lengths + row * columns.size());
    }
}

} // namespace scalelaw::numerics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace scalelaw::numerics {

void tile_lengths(const Tiles& tiles, VertexRange rows, VertexRange columns, double* lengths) {
    SCALELAW_KERNEL(block_lengths)(tiles, rows, columns, lengths);
}

} // namespace scalelaw::numerics
#endif
