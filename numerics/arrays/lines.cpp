#include "numerics/arrays/lines.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace scalelaw::numerics {

std::string_view LineReader::unread() {
    constexpr std::streamsize largest_block = 8192;
    if (used_ == block_.size() && input_.sgetc() != std::streambuf::traits_type::eof()) {
        const std::streamsize ready = std::clamp<std::streamsize>(input_.in_avail(), 1, largest_block);
        block_.resize(ready);
        block_.resize(input_.sgetn(block_.data(), ready));
        used_ = 0;
    }
    return std::string_view(block_).substr(used_);
}

bool LineReader::next(TextLine& line) {
    constexpr std::size_t max_line_bytes = std::size_t{1} << 24U;
    if (after_return_ && unread().starts_with('\n')) {
        ++used_;
    }
    line.text.clear();
    line.number = ++number_;
    bool ended = false;
    while (!ended && !unread().empty()) {
        const std::string_view rest = unread();
        std::string_view piece = rest.substr(0, rest.find('\n'));
        piece = piece.substr(0, piece.find('\r'));
        if (piece.contains('\0')) {
            file_.fail_file("this is neither a .npy file nor UTF-8 text; unpack an archive or .npz, and save "
                            "UTF-16 or a workbook as CSV in UTF-8");
        }
        if (line.text.size() + piece.size() > max_line_bytes) {
            file_.fail_file(
                fmt::format("line {} is past the limit of {} bytes", line.number, max_line_bytes));
        }
        line.text += piece;
        ended = piece.size() < rest.size();
        after_return_ = ended && rest[piece.size()] == '\r';
        used_ += piece.size() + (ended ? 1 : 0);
    }
    if (line.text.starts_with("\xEF\xBB\xBF")) {
        line.text.erase(0, 3);
    }
    return ended || !line.text.empty();
}

} // namespace scalelaw::numerics
