#include "numerics/persistence/annotations.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace scalelaw::numerics {

std::size_t Annotations::youngest_of(const Set& set) {
    return set.back().column * word_bits + std::bit_width(set.back().members) - 1;
}

inline void Annotations::toggle(Id id, Part part) {
    const auto [entry, is_new] = columns_[part.column].try_emplace(id, 0);
    if (is_new) {
        entered_[id].push_back(part.column);
        ++entries_;
    }
    parts_[id] += entry->second == 0 ? 1 : 0;
    entry->second ^= part.members;
    parts_[id] -= entry->second == 0 ? 1 : 0;
}

Annotations::Id Annotations::add(const Set& set) {
    if (set.empty()) {
        return none;
    }
    const auto id = static_cast<Id>(parts_.size());
    entered_.emplace_back();
    parts_.push_back(0);
    columns_.resize(std::max<std::size_t>(columns_.size(), set.back().column + 1));
    for (const Part part : set) {
        toggle(id, part);
    }
    return id;
}

Annotations::Set Annotations::sum_of(std::initializer_list<Id> ids) const {
    Set parts;
    for (const Id id : ids) {
        for (const std::uint32_t column : entered_[id]) {
            if (const Word members = columns_[column].at(id); members != 0) {
                parts.push_back({column, members});
            }
        }
    }
    std::ranges::sort(parts, {}, &Part::column);
    Set sum;
    for (const Part part : parts) {
        if (sum.empty() || sum.back().column != part.column) {
            sum.push_back(part);
        } else if ((sum.back().members ^= part.members) == 0) {
            sum.pop_back();
        }
    }
    return sum;
}

std::vector<Annotations::Id> Annotations::eliminate(const Set& set) {
    const Word youngest = bit_of(youngest_of(set));
    std::vector<Id> holders;
    for (const auto& [id, members] : columns_[set.back().column]) {
        if ((members & youngest) != 0) {
            holders.push_back(id);
        }
    }
    for (const Part part : set) {
        for (const Id id : holders) {
            toggle(id, part);
        }
    }
    std::erase_if(holders, [&](Id id) { return parts_[id] > 0; });
    for (const Id id : holders) {
        for (const std::uint32_t column : std::exchange(entered_[id], {})) {
            entries_ -= columns_[column].erase(id);
        }
    }
    return holders;
}

std::size_t Annotations::bytes() const {
    // A table or a vector may be half empty.
    return 2 * entries_ * (sizeof(Column::value_type) + sizeof(std::uint32_t)) +
           parts_.size() * (sizeof(entered_[0]) + sizeof(parts_[0]));
}

} // namespace scalelaw::numerics
