#include "numerics/persistence/memory_limit.hpp"

#include <fmt/format.h>

namespace scalelaw::numerics {

PastMemoryLimit::PastMemoryLimit(std::string_view what, std::size_t bytes, std::size_t limit)
    : InputError(fmt::format("{} needs about {:.3g} GiB of memory, past the limit of {:.3g} GiB; set a "
                             "lower threshold, use a sample of the points, or raise the memory limit",
                             what, static_cast<double>(bytes) / 0x1p30,
                             static_cast<double>(limit) / 0x1p30)) {}

} // namespace scalelaw::numerics
