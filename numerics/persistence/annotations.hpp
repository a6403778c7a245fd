#pragma once

#include "numerics/persistence/band.hpp"

#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

namespace scalelaw::numerics {

/// Sets of classes, as the rows of a sparse matrix over Z/2. It is stored by columns of 64 classes, since
/// rows fill in where many classes are alive at once, and each death then changes thousands of them alike.
class Annotations {
public:
    using Id = std::uint32_t;
    static constexpr Id none = 0; ///< The empty set.

    /// The members of a set among the classes from 64·column on.
    struct Part {
        std::uint32_t column;
        Word members;
    };
    using Set = boost::container::small_vector<Part, 4>; ///< By column, and with no empty part.

    static std::size_t youngest_of(const Set& set);

    /// Stores a set, or returns `none` for the empty one.
    Id add(const Set& set);

    Set sum_of(std::initializer_list<Id> ids) const;

    /// Adds the set to each that holds its youngest class, and returns those that are then empty.
    std::vector<Id> eliminate(const Set& set);

    std::size_t bytes() const;

private:
    void toggle(Id id, Part part);

    using Column = boost::unordered_flat_map<Id, Word>;
    std::vector<Column> columns_;
    std::size_t entries_ = 0;

    // For each set: the columns in which it has an entry, and how many of those entries have members.
    std::vector<boost::container::small_vector<std::uint32_t, 2>> entered_{1};
    std::vector<std::uint32_t> parts_{0};
};

} // namespace scalelaw::numerics
