#include "numerics/arrays/row_source.hpp"

#include "numerics/core/errors.hpp"

#include <cmath>
#include <fmt/format.h>

namespace scalelaw::numerics {

void RowSource::require_room(std::size_t rows, std::size_t width) const {
    if (rows > max_array_values / width) {
        fail_file(fmt::format("it is past the limit of {} numbers in memory; use a sample of its rows",
                              max_array_values));
    }
}

void RowSource::keep(std::span<const double> values, std::vector<double>& kept) const {
    require_room(kept.size() + values.size(), 1);
    kept.insert(kept.end(), values.begin(), values.end());
}

std::string RowSource::fault_in(std::size_t column, double value) const {
    return fmt::format("column {} is {}, not a finite number", column + 1,
                       std::isnan(value) ? "NaN" : "infinite");
}

std::string RowSource::message(const std::string& cause) const {
    return fmt::format("{}, {}: {}", name_, place(), cause);
}

void RowSource::fail(const std::string& cause) const {
    throw InputError(message(cause));
}

void RowSource::fail_file(const std::string& cause) const {
    throw InputError(fmt::format("{}: {}", name_, cause));
}

std::unique_ptr<RowSource> open_rows(std::istream& input, std::string name, Content content) {
    constexpr int first_npy_byte = 0x93; // No UTF-8 text starts with it.
    std::streambuf& bytes = *input.rdbuf();
    return bytes.sgetc() == first_npy_byte ? npy_rows(bytes, std::move(name))
                                           : text_rows(bytes, std::move(name), content);
}

} // namespace scalelaw::numerics
