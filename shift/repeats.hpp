#pragma once

#include "numerics/core/cloud.hpp"

#include <unordered_map>
#include <vector>

// A row that is sent several times over is one observation.

namespace scalelaw::shift {

class Repeats {
public:
    /// Learns from the reference how its rows are repeated. `other` is the sample, where that is known.
    Repeats(const numerics::Cloud& reference, const numerics::Cloud& other);

    /// The rows of the reference that count.
    const std::vector<std::size_t>& reference_rows() const { return reference_rows_; }

    /// The rows of a sample that count.
    std::vector<std::size_t> rows_of(const numerics::Cloud& sample) const {
        return counted(sample, in_reference_);
    }

private:
    /// The rows that hold each value, by its hash.
    using Copies = std::unordered_map<std::size_t, std::vector<std::size_t>>;

    static Copies copies_in(const numerics::Cloud& points);
    std::vector<std::size_t> counted(const numerics::Cloud& points, const Copies& elsewhere) const;

    Copies in_reference_;
    bool mostly_distinct_ = false; ///< If not, the data are discrete, and equal rows come by chance.
    bool scattered_ = false;       ///< Whether copies may lie apart.
    std::size_t most_copies_ = 8;  ///< More than this are a change, such as a stuck sensor.
    std::vector<std::size_t> reference_rows_;
};

} // namespace scalelaw::shift
