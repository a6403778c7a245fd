#pragma once

#include "numerics/arrays/row_source.hpp"

#include <streambuf>
#include <string>
#include <string_view>

namespace scalelaw::numerics {

struct TextLine {
    std::string text;
    std::size_t number = 0; ///< From 1.
};

/// Lines that end in LF, CR or CRLF. It never waits for a byte past the end of one, which a pipe may not have
/// yet.
class LineReader {
public:
    /// Faults are reported through `file`. Both must outlive the reader.
    LineReader(std::streambuf& input, const RowSource& file) : input_(input), file_(file) {}

    /// Replaces the text and advances the number. False at the end of the input.
    bool next(TextLine& line);

private:
    /// What is left of the block, which is read afresh if need be. Empty only at the end of the input.
    std::string_view unread();

    std::streambuf& input_;
    const RowSource& file_;
    std::string block_;
    std::size_t used_ = 0;
    std::size_t number_ = 0;
    bool after_return_ = false;
};

} // namespace scalelaw::numerics
