#include "numerics/arrays/reader.hpp"

#include "numerics/core/files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace scalelaw::numerics {

bool PointReader::next(std::vector<double>& point) {
    if (!rows_->next(point)) {
        return false;
    }
    if (width_ != 0 && point.size() != width_) {
        rows_->fail(fmt::format("the width is {}, but that of the rows above is {}{}", point.size(), width_,
                                point.size() < width_ ? "; a cell is missing or the file is cut off"
                                                      : "; a cell may be missing there"));
    }
    width_ = point.size();
    return true;
}

Cloud read_cloud(std::istream& input, std::string name) {
    PointReader reader(input, std::move(name));
    const std::size_t promised = reader.source().promised_rows();
    Cloud points;
    std::size_t rows = 0;
    for (std::vector<double> point; reader.next(point); ++rows) {
        if (std::cmp_equal(rows, points.rows())) {
            // Eigen reallocates in place, so the points are never held twice. A header alone claims no
            // memory.
            reader.source().require_room(std::max(rows + 1, promised), point.size());
            const std::size_t most = promised > 0 ? promised : max_array_values / point.size();
            points.conservativeResize(static_cast<Eigen::Index>(std::min(rows + rows / 2 + 1, most)),
                                      std::ssize(point));
        }
        std::copy(point.begin(), point.end(), points.data() + rows * point.size());
    }
    if (rows < 2) {
        reader.source().fail_file(fmt::format("there is {}; at least two points are needed, one a row",
                                              rows == 0 ? "no row of numbers" : "only one row"));
    }
    points.conservativeResize(static_cast<Eigen::Index>(rows), Eigen::NoChange);
    return points;
}

Cloud read_cloud(const std::filesystem::path& path) {
    std::ifstream input = open_input(path);
    return read_cloud(input, path.string());
}

} // namespace scalelaw::numerics
