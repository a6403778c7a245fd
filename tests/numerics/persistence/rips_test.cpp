#include "numerics/numbers/types.hpp"
#include "numerics/parallel/parallel.hpp"
#include "numerics/persistence/rips.hpp"
#include "numerics/random/stream.hpp"
#include "numerics/statistics/distances.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/clouds.hpp"
#include "tests/support/instruction_sets.hpp"

#include <bit>
#include <cmath>
#include <map>
#include <numbers>

namespace scalelaw::tests {
namespace {

using namespace numerics;

struct NaiveSimplex {
    double value;
    int dimension;
    std::uint64_t vertices;
};

std::uint64_t bit(std::size_t vertex) {
    return std::uint64_t{1} << vertex;
}

std::vector<NaiveSimplex> all_simplices(const std::vector<double>& distances, const RipsOptions& options) {
    const std::size_t points = points_of_pairs(distances.size());
    std::vector<NaiveSimplex> simplices;
    simplices.reserve(points);
    for (std::size_t vertex = 0; vertex < points; ++vertex) {
        simplices.push_back(
            {options.vertex_values.empty() ? 0 : options.vertex_values[vertex], 0, bit(vertex)});
    }
    for (std::size_t index = 0; index < simplices.size(); ++index) {
        const NaiveSimplex face = simplices[index];
        for (std::size_t top = std::bit_width(face.vertices);
             top < points && face.dimension <= options.max_dimension; ++top) {
            double value = std::max(face.value, simplices[top].value);
            for (std::uint64_t rest = face.vertices; rest != 0; rest &= rest - 1) {
                value = std::max(value, distances[pair_index(top, std::countr_zero(rest))]);
            }
            simplices.push_back({value, face.dimension + 1, face.vertices | bit(top)});
        }
    }
    std::erase_if(simplices, [&](const NaiveSimplex& simplex) { return simplex.value > options.threshold; });
    std::ranges::sort(simplices, [](const NaiveSimplex& left, const NaiveSimplex& right) {
        return std::pair(left.value, left.dimension) < std::pair(right.value, right.dimension);
    });
    return simplices;
}

/// The textbook reduction of the whole boundary matrix.
Barcode naive_barcode(const std::vector<double>& distances, const RipsOptions& options) {
    const std::vector<NaiveSimplex> simplices = all_simplices(distances, options);
    std::map<std::uint64_t, std::size_t> places;
    std::map<std::size_t, Integer> column_with_pivot;
    std::map<std::size_t, double> deaths;
    for (const NaiveSimplex& simplex : simplices) {
        const std::size_t place = places.size();
        places[simplex.vertices] = place;
        Integer column = 0;
        for (std::uint64_t rest = simplex.vertices; simplex.dimension > 0 && rest != 0; rest &= rest - 1) {
            bit_set(column, places.at(simplex.vertices ^ bit(std::countr_zero(rest))));
        }
        while (column != 0 && column_with_pivot.contains(msb(column))) {
            column ^= column_with_pivot[msb(column)];
        }
        if (column == 0) {
            deaths[place] = never;
        } else {
            column_with_pivot[msb(column)] = column;
            deaths.at(msb(column)) = simplex.value;
        }
    }
    Barcode barcode(options.max_dimension + 1);
    for (const auto& [place, death] : deaths) {
        if (simplices[place].dimension <= options.max_dimension && simplices[place].value < death) {
            barcode[simplices[place].dimension].push_back({simplices[place].value, death});
        }
    }
    std::for_each(barcode.begin(), barcode.end(), sort_bars);
    return barcode;
}

RipsOptions random_rips_options(RandomStream& stream, std::size_t points, double scale) {
    RipsOptions options{.max_dimension = static_cast<int>(std::min<std::size_t>(stream.index(5), 2))};
    if (stream.index(3) == 0) {
        options.threshold = std::round(stream.uniform(0, 4)) / 4 * scale;
    }
    if (stream.index(3) == 0) {
        options.vertex_values.resize(points);
        std::generate(options.vertex_values.begin(), options.vertex_values.end(),
                      [&] { return std::round(stream.uniform(-1, 3)) / 4 * scale; });
    }
    return options;
}

} // namespace

TEST_CASE("barcodes equal a naive reduction on clouds with ties and duplicates", "[persistence]") {
    for (std::uint64_t trial = 0; trial < 300; ++trial) {
        RandomStream stream(Seed(1)[trial]);
        Cloud points = stream.normal_cloud(1 + stream.index(12), 1 + stream.index(5));
        if (trial % 3 == 0) {
            points.rowwise().normalize();
        } else {
            points = points.array().round();
        }
        const RipsOptions options = random_rips_options(stream, points.rows(), 3);
        CAPTURE(trial);
        REQUIRE(rips_barcode(points, options) == naive_barcode(pairwise_distances(points), options));
    }
}

TEST_CASE("barcodes equal a naive reduction on arbitrary dissimilarities", "[persistence]") {
    std::size_t voids = 0;
    for (std::uint64_t trial = 0; trial < 200; ++trial) {
        RandomStream stream(Seed(2)[trial]);
        const std::size_t points = 10 + stream.index(5);
        const std::size_t levels = trial % 2 == 0 ? 5 : 1000;
        std::vector<double> distances(pair_index(points, 0));
        std::generate(distances.begin(), distances.end(), [&] { return stream.index(levels); });
        const RipsOptions options = random_rips_options(stream, points, static_cast<double>(levels));
        const Barcode barcode = rips_barcode_of_distances(distances, options);
        CAPTURE(trial);
        REQUIRE(barcode == naive_barcode(distances, options));
        voids += barcode.size() == 3 ? barcode[2].size() : 0;
    }
    CHECK(voids > 20);
}

TEST_CASE("barcodes equal a naive reduction where a hundred loops are alive at once", "[persistence]") {
    for (std::uint64_t trial = 0; trial < 4; ++trial) {
        RandomStream stream(Seed(4)[trial]);
        std::vector<double> distances(pair_index(64, 0));
        std::generate(distances.begin(), distances.end(), [&] { return stream.uniform(0, 1); });
        // Edges within each half come late, so the early graph has many loops and few triangles.
        for (std::size_t high = 2; high < 64; ++high) {
            for (std::size_t low = high % 2; low < high; low += 2) {
                distances[pair_index(high, low)] += 0.2;
            }
        }
        const Barcode barcode = rips_barcode_of_distances(distances);
        CAPTURE(trial);
        REQUIRE(barcode == naive_barcode(distances, {}));
        CHECK(bars_spanning(barcode[1], 0.2, 0.2) > 100);
    }
}

TEST_CASE("a million nearly equal lengths keep their order", "[persistence]") {
    // A square whose corners are each 400 points, with sides that differ in the last digits.
    constexpr std::size_t points = 1600;
    constexpr double tiny = 0x1p-45;
    std::vector<double> distances;
    for (std::size_t high = 1; high < points; ++high) {
        for (std::size_t low = 0; low < high; ++low) {
            const std::size_t sum = high % 4 + low % 4;
            distances.push_back(
                high % 4 == low % 4 ? 1 : 1 + static_cast<double>(sum % 2 == 1 ? sum : 10 + sum) * tiny);
        }
    }
    CHECK(rips_barcode_of_distances(distances)[1] == Diagram{{1 + 5 * tiny, 1 + 12 * tiny}});
}

TEST_CASE("a regular polygon has the homology that Adamaszek and Adams give", "[persistence]") {
    // With 3k corners the loop dies at the inscribed triangle, which leaves a wedge of k - 1 spheres.
    const Barcode barcode = rips_barcode(regular_polygon(150), {.max_dimension = 2});
    REQUIRE(barcode[1].size() == 1);
    CHECK_THAT(barcode[1][0].birth, WithinRel(2 * std::sin(std::numbers::pi / 150), 1e-12));
    CHECK_THAT(barcode[1][0].death, WithinRel(std::sqrt(3.0), 1e-12));
    CHECK(bars_spanning(barcode[2], 1.7321, 1.75) == 49);
}

TEST_CASE("points, their distances, any threads and any instructions give one barcode", "[persistence]") {
    RandomStream stream(Seed(3));
    Cloud points = stream.normal_cloud(900, 3);
    points.col(1) *= 3;
    const RipsOptions options = GENERATE(RipsOptions{.max_dimension = 1}, RipsOptions{2, 1.0});
    Barcode expected;
    with_threads(1, [&] { expected = rips_barcode_of_distances(pairwise_distances(points), options); });
    REQUIRE_FALSE(expected.back().empty());
    for (const int threads : {1, 2, 5}) {
        with_threads(threads, [&] { CHECK(rips_barcode(points, options) == expected); });
    }
    on_each_instruction_set([&] { CHECK(rips_barcode(points, options) == expected); });
}

TEST_CASE("the unit square with a corner twice has one loop, wherever it is and in any unit",
          "[persistence]") {
    const Cloud square{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {1, 1}};
    CHECK(rips_barcode(square.array() + 1e6)[1] == Diagram{{1, std::sqrt(2.0)}});
    for (const double unit : {1.0, 0x1p-900, 0x1p900}) {
        CHECK(rips_barcode(square * unit)[1] == Diagram{{unit, std::sqrt(2.0) * unit}});
    }
}

TEST_CASE("lengths that agree to many digits keep their order", "[persistence]") {
    const double tiny = 0x1p-45;
    const std::vector<double> sides{1 + 3 * tiny, 1 + 5 * tiny, 1, 1 + tiny, 1 + 4 * tiny, 1 + 2 * tiny};
    CHECK(rips_barcode_of_distances(sides)[1] == Diagram{{1 + 3 * tiny, 1 + 4 * tiny}});
}

TEST_CASE("bad requests and clouds past the limits are refused", "[persistence]") {
    const Cloud points = regular_polygon(500);
    CHECK_THROWS_WITH(rips_barcode(points, {.max_dimension = 3}), mentions("0, 1 or 2"));
    CHECK_THROWS_WITH(rips_barcode(points, {.threshold = std::nan("")}), mentions("threshold"));
    CHECK_THROWS_WITH(rips_barcode(points, {.vertex_values = {1, 2}}), mentions("500 finite vertex values"));
    CHECK_THROWS_WITH(rips_barcode(points * never), mentions("1e300"));
    CHECK_THROWS_WITH(rips_barcode(Cloud::Zero(65'536, 1)), mentions("limit of 65535"));
    CHECK_THROWS_WITH(rips_barcode(points, {.memory_limit = 1'000'000}), mentions("lower threshold"));
    CHECK(rips_barcode(points, {.threshold = 0.1, .memory_limit = 1'000'000})[1].size() == 1);
    CHECK_THROWS_WITH(rips_barcode_of_distances(std::vector<double>{1, 2}), mentions("all pairs"));
    CHECK_THROWS_WITH(rips_barcode_of_distances(std::vector<double>{-1}), mentions("negative"));
}

TEST_CASE("repeated points cost no memory", "[persistence]") {
    const numerics::Cloud square{{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    const auto barcode = numerics::rips_barcode(square.replicate(10'000, 1), {.memory_limit = 100'000});
    CHECK(barcode == numerics::rips_barcode(square));
    CHECK(barcode[1] == numerics::Diagram{{1, std::sqrt(2.0)}});
}

} // namespace scalelaw::tests
