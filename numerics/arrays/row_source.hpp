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

struct Header {
    std::vector<std::string> names; ///< Of every column, or of none.
    bool has_row_labels = false;    ///< In the first column.
};

/// The rows of one file, of any lengths, one at a time.
class RowSource {
public:
    explicit RowSource(std::string name) : name_(std::move(name)) {}
    virtual ~RowSource() = default;
    RowSource(const RowSource&) = delete;
    RowSource& operator=(const RowSource&) = delete;

    /// False at the end of the file. A cell with no number is NaN, and a row of empty cells may have no
    /// values.
    /// Throws InputError with the file, the row and the cause.
    virtual bool next(std::vector<double>& row) = 0;

    /// Why a value of the last row is not finite: "column 2 is empty".
    virtual std::string fault_in(std::size_t column, double value) const;

    /// Whether that cell of the last row holds words, and not a number or a mark for a missing one.
    virtual bool is_text(std::size_t /*column*/) const { return false; }

    /// Known once the first row is read.
    const Header& header() const { return header_; }
    const std::string& name() const { return name_; }

    /// The number of rows that a header announces, or 0.
    virtual std::size_t promised_rows() const { return 0; }

    /// Fails if so many rows of that width pass max_array_values.
    void require_room(std::size_t rows, std::size_t width) const;

    /// Appends values to those kept from this file, or fails if that passes max_array_values.
    void keep(std::span<const double> values, std::vector<double>& kept) const;

    /// "FILE, row 3: cause", about the row read last.
    std::string message(const std::string& cause) const;

    /// Throws InputError with that message.
    [[noreturn]] void fail(const std::string& cause) const;

    /// Throws InputError about the whole file.
    [[noreturn]] void fail_file(const std::string& cause) const;

protected:
    void set_header(Header header) { header_ = std::move(header); }

private:
    /// "row 3", counted from 1, and for text its line where that differs.
    virtual std::string place() const = 0;

    std::string name_;
    Header header_;
};

/// A matrix of distances may well start with the row 0, 1, 2, which above points is likelier a header.
enum class Content { points, distances };

/// Reads `.npy` or delimited text, told apart by the content. `name` is for messages.
std::unique_ptr<RowSource> open_rows(std::istream& input, std::string name,
                                     Content content = Content::points);

std::unique_ptr<RowSource> npy_rows(std::streambuf& input, std::string name);
std::unique_ptr<RowSource> text_rows(std::streambuf& input, std::string name, Content content);

} // namespace scalelaw::numerics
