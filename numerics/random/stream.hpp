#pragma once

#include "numerics/core/cloud.hpp"

#include <boost/random/mersenne_twister.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace scalelaw::numerics {

/// The name of a random stream. Give each piece of work its own, such as `Seed(1)["annulus"][replicate]`:
/// its result then depends neither on the other pieces nor on the thread that runs it.
class Seed {
public:
    explicit Seed(std::uint64_t value) : value_(value) {}

    Seed operator[](std::uint64_t index) const;
    Seed operator[](std::string_view label) const;

    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_;
};

/// Variates by Boost.Random, whose algorithms, unlike the standard library's, are the same everywhere.
class RandomStream {
public:
    explicit RandomStream(Seed seed) : engine_(seed.value()) {}

    /// Uniform on [low, high), for low < high.
    double uniform(double low = 0, double high = 1);

    /// Standard normal.
    double normal();

    /// Uniform on 0, ..., count - 1, for a positive count.
    std::size_t index(std::size_t count);

    /// `count` different numbers below `population`, in random order. Throws InputError if there are too few.
    std::vector<std::size_t> choose(std::size_t count, std::size_t population);

    std::vector<std::size_t> permutation(std::size_t count) { return choose(count, count); }

    /// Independent standard normal coordinates.
    Cloud normal_cloud(Eigen::Index points, Eigen::Index dimension);

private:
    boost::random::mt19937_64 engine_;
};

} // namespace scalelaw::numerics
