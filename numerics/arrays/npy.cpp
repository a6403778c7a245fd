// NumPy's .npy format, versions 1 to 3: a magic string, a Python dictionary, then the raw values.

#include "numerics/arrays/row_source.hpp"

#include <Eigen/Core>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace scalelaw::numerics {
namespace {

/// Converts values that lie `stride` bytes apart.
using NpyDecoder = void (*)(const char* bytes, std::size_t stride, bool swapped, std::vector<double>& row);

template <class Stored>
void decode_npy_values(const char* bytes, std::size_t stride, bool swapped, std::vector<double>& row) {
    for (std::size_t column = 0; column < row.size(); ++column) {
        std::array<char, sizeof(Stored)> raw{};
        std::memcpy(raw.data(), bytes + column * stride, raw.size());
        if (swapped) {
            std::ranges::reverse(raw);
        }
        row[column] = static_cast<double>(std::bit_cast<Stored>(raw));
    }
}

struct NpyType {
    std::string_view code;
    std::size_t size;
    NpyDecoder decode;
};

template <class Stored>
constexpr NpyType npy_type(std::string_view code) {
    return {code, sizeof(Stored), decode_npy_values<Stored>};
}

constexpr std::array npy_types{
    npy_type<double>("f8"),        npy_type<float>("f4"),         npy_type<Eigen::half>("f2"),
    npy_type<std::int64_t>("i8"),  npy_type<std::int32_t>("i4"),  npy_type<std::int16_t>("i2"),
    npy_type<std::int8_t>("i1"),   npy_type<std::uint64_t>("u8"), npy_type<std::uint32_t>("u4"),
    npy_type<std::uint16_t>("u2"), npy_type<std::uint8_t>("u1"),  npy_type<std::uint8_t>("b1")};

std::string_view skipping(std::string_view text, std::string_view letters) {
    return text.substr(std::min(text.find_first_not_of(letters), text.size()));
}

class NpyRows final : public RowSource {
public:
    NpyRows(std::streambuf& input, std::string name) : RowSource(std::move(name)), input_(input) {
        const std::string header = read_header();
        parse_type(entry(header, "descr"));
        parse_shape(entry(header, "shape"));
        const std::string_view order = entry(header, "fortran_order");
        by_columns_ = order.starts_with("True");
        if (!by_columns_ && !order.starts_with("False")) {
            fail_header();
        }
        require_room(by_columns_ ? rows_ : 1, columns_);
        if (by_columns_ && !read_bytes(rows_ * columns_ * type_.size)) {
            row_ = bytes_.size() / type_.size % rows_ + 1;
            fail_cut_off();
        }
    }

    std::size_t promised_rows() const override { return rows_; }

    bool next(std::vector<double>& row) override {
        if (row_ == rows_) {
            if (input_.sgetc() != std::streambuf::traits_type::eof()) {
                fail_file("more data follows the array; save one array a file");
            }
            return false;
        }
        ++row_;
        if (!by_columns_ && !read_bytes(columns_ * type_.size)) {
            fail_cut_off();
        }
        row.resize(columns_);
        const std::size_t start = by_columns_ ? (row_ - 1) * type_.size : 0;
        type_.decode(&bytes_[start], (by_columns_ ? rows_ : 1) * type_.size, swapped_, row);

        return true;
    }

private:
    std::string place() const override { return fmt::format("row {}", row_); }

    [[noreturn]] void fail_header() const { fail_file("the .npy header is damaged or cut off"); }

    [[noreturn]] void fail_cut_off() const {
        fail(fmt::format("the file is cut off; its header promises {} rows of {}", rows_, columns_));
    }

    /// In pieces, so that a header alone cannot claim memory.
    bool read_bytes(std::size_t count) {
        constexpr std::size_t piece = std::size_t{1} << 20U;
        bytes_.clear();
        while (bytes_.size() < count) {
            const std::size_t have = bytes_.size();
            const auto wanted = static_cast<std::streamsize>(std::min(piece, count - have));
            bytes_.resize(have + wanted);
            const std::streamsize got = input_.sgetn(&bytes_[have], wanted);
            if (got < wanted) {
                bytes_.resize(have + got);
                return false;
            }
        }
        return true;
    }

    std::string read_header() {
        if (!read_bytes(8) || !bytes_.starts_with("\x93NUMPY")) {
            fail_file("this is neither a whole .npy file nor UTF-8 text");
        }
        const int version = static_cast<unsigned char>(bytes_[6]);
        if (version < 1 || version > 3) {
            fail_file(fmt::format("version {} of the .npy format is not supported", version));
        }
        if (!read_bytes(version == 1 ? 2 : 4)) {
            fail_header();
        }
        std::size_t length = 0;
        std::for_each(bytes_.rbegin(), bytes_.rend(),
                      [&](char byte) { length = 256 * length + static_cast<unsigned char>(byte); });
        if (length > 65'535 || !read_bytes(length)) {
            fail_header();
        }
        std::replace(bytes_.begin(), bytes_.end(), '"', '\'');
        return bytes_;
    }

    /// The header from the value of a key onwards.
    std::string_view entry(std::string_view header, std::string_view key) const {
        const std::size_t start = header.find(fmt::format("'{}'", key));
        if (start == std::string_view::npos) {
            fail_header();
        }
        return skipping(header.substr(start + key.size() + 2), ": ");
    }

    void parse_type(std::string_view text) {
        const std::string_view code = skipping(text, "'<>|=");
        for (const NpyType& type : npy_types) {
            if (code.starts_with(type.code) && code.substr(2).starts_with('\'')) {
                type_ = type;
                swapped_ = text.starts_with(std::endian::native == std::endian::little ? "'>" : "'<");
                return;
            }
        }
        fail_file(code.starts_with('O')
                      ? "the array holds Python objects, which are never unpickled; save array.astype(float)"
                      : "the array must hold integers or real numbers of up to 64 bits, not text, records, "
                        "dates or complex numbers");
    }

    void parse_shape(std::string_view text) {
        std::vector<std::size_t> shape;
        for (text = skipping(text, "( "); !text.starts_with(')');) {
            const auto [end, error] =
                std::from_chars(text.data(), text.data() + text.size(), shape.emplace_back());
            if (error != std::errc{}) {
                fail_header();
            }
            text = skipping(text.substr(end - text.data()), "L, ");
        }
        if (shape.empty() || shape.size() > 2) {
            fail_file(fmt::format("the array has {} axes; it must have a point a row", shape.size()));
        }
        rows_ = shape.front();
        columns_ = shape.size() == 2 ? shape.back() : 1;
        if (columns_ == 0) {
            fail_file("the array has no columns");
        }
    }

    std::streambuf& input_;
    std::string bytes_;
    NpyType type_ = npy_types.front();
    bool swapped_ = false;
    bool by_columns_ = false;
    std::size_t rows_ = 0;
    std::size_t columns_ = 0;
    std::size_t row_ = 0;
};

} // namespace

std::unique_ptr<RowSource> npy_rows(std::streambuf& input, std::string name) {
    return std::make_unique<NpyRows>(input, std::move(name));
}

} // namespace scalelaw::numerics
