#pragma once

#include <cstddef>

namespace scalelaw::numerics {

/// The bytes that this process may use: the machine's, or its container's limit if that is less.
std::size_t usable_memory();

/// GMP and FLINT abort when memory runs out. From now on they call `handler`, which must not return.
void on_exhausted_memory(void (*handler)());

} // namespace scalelaw::numerics
