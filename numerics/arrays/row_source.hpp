#pragma once

#include <cstddef>
#include <istream>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace scalelaw::numerics {

/// The most numbers that are held in memory from one file: 2 GiB of doubles.
inline constexpr std::size_t max_array_values = std::size_t{1} << 28U;

/// The rows of one file, of any lengths, one at a time. Every value is finite.
class RowSource {
public:
    explicit RowSource(std::string name) : name_(std::move(name)) {}
    virtual ~RowSource() = default;
    RowSource(const RowSource&) = delete;
    RowSource& operator=(const RowSource&) = delete;

    /// False at the end of the file. Throws InputError with the file, the row and the cause.
    virtual bool next(std::vector<double>& row) = 0;

    /// The number of rows that a header announces, or 0.
    virtual std::size_t promised_rows() const { return 0; }

    /// Fails if so many rows of that width pass max_array_values.
    void require_room(std::size_t rows, std::size_t width) const;

    /// Appends values to those kept from this file, or fails if that passes max_array_values.
    void keep(std::span<const double> values, std::vector<double>& kept) const;

    /// Throws InputError about the row read last.
    [[noreturn]] void fail(const std::string& cause) const;

    /// Throws InputError about the whole file.
    [[noreturn]] void fail_file(const std::string& cause) const;

private:
    /// "row 3", counted from 1, and for text its line where that differs.
    virtual std::string place() const = 0;

    std::string name_;
};

/// Reads `.npy` or delimited text, told apart by the content. `name` is for messages.
std::unique_ptr<RowSource> open_rows(std::istream& input, std::string name);

std::unique_ptr<RowSource> npy_rows(std::streambuf& input, std::string name);
std::unique_ptr<RowSource> text_rows(std::streambuf& input, std::string name);

} // namespace scalelaw::numerics
