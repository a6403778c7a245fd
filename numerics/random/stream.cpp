#include "numerics/random/stream.hpp"

#include "numerics/core/errors.hpp"

#include <boost/random/normal_distribution.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <boost/random/uniform_real_distribution.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace scalelaw::numerics {
namespace {

/// A step of SplitMix64 (Steele, Lea and Flood 2014): a bijection that sends neighbours far apart.
std::uint64_t scrambled(std::uint64_t bits) {
    bits += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

} // namespace

Seed Seed::operator[](std::uint64_t index) const {
    return Seed(scrambled(scrambled(value_) + index));
}

Seed Seed::operator[](std::string_view label) const {
    // The complement keeps labels apart from small indices, and "ab" from "a" followed by "b".
    Seed seed = (*this)[~std::uint64_t{label.size()}];
    for (const char letter : label) {
        seed = seed[static_cast<unsigned char>(letter)];
    }
    return seed;
}

double RandomStream::uniform(double low, double high) {
    return boost::random::uniform_real_distribution<double>(low, high)(engine_);
}

double RandomStream::normal() {
    return boost::random::normal_distribution<double>()(engine_);
}

std::size_t RandomStream::index(std::size_t count) {
    return boost::random::uniform_int_distribution<std::uint64_t>(0, count - 1)(engine_);
}

std::vector<std::size_t> RandomStream::choose(std::size_t count, std::size_t population) {
    if (count > population) {
        throw InputError(fmt::format("cannot choose {} different items from {}", count, population));
    }
    std::vector<std::size_t> items(population);
    std::ranges::iota(items, 0);
    for (std::size_t place = 0; place < count; ++place) {
        std::swap(items[place], items[place + index(population - place)]);
    }
    items.resize(count);
    return items;
}

Cloud RandomStream::normal_cloud(Eigen::Index points, Eigen::Index dimension) {
    Cloud cloud(points, dimension);
    std::generate_n(cloud.data(), cloud.size(), [this] { return normal(); });
    return cloud;
}

} // namespace scalelaw::numerics
