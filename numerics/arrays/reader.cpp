#include "numerics/arrays/reader.hpp"

#include "numerics/core/files.hpp"

#include <fmt/core.h>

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
    std::vector<double> values;
    Eigen::Index rows = 0;
    for (std::vector<double> point; reader.next(point); ++rows) {
        reader.source().keep(point, values);
    }
    if (rows < 2) {
        reader.source().fail_file(fmt::format("there is {}; at least two points are needed, one a row",
                                              rows == 0 ? "no row of numbers" : "only one row"));
    }
    return Eigen::Map<const Cloud>(values.data(), rows, static_cast<Eigen::Index>(values.size()) / rows);
}

Cloud read_cloud(const std::filesystem::path& path) {
    std::ifstream input = open_input(path);
    return read_cloud(input, path.string());
}

} // namespace scalelaw::numerics
