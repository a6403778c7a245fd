#pragma once

#include "numerics/core/errors.hpp"

#include <string_view>

namespace scalelaw::numerics {

/// A barcode needs more memory than it may use.
class PastMemoryLimit : public InputError {
public:
    /// The message gives the limit and the ways out. `what` is the subject of "needs".
    PastMemoryLimit(std::string_view what, std::size_t bytes, std::size_t limit);
};

} // namespace scalelaw::numerics
