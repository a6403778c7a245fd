#include "numerics/core/memory.hpp"

#include <algorithm>
#include <cstdlib>
#include <flint/flint.h>
#include <fstream>
#include <gmp.h>
#include <string>
#include <unistd.h>

namespace scalelaw::numerics {

namespace {

void (*exhaustion_handler)() = nullptr;

void* checked(void* block) {
    if (block == nullptr) {
        exhaustion_handler();
    }
    return block;
}

// NOLINTBEGIN(*-no-malloc): the C libraries free these blocks.
void* allocate(std::size_t size) {
    return checked(std::malloc(size));
}

void* allocate_zeros(std::size_t count, std::size_t size) {
    return checked(std::calloc(count, size));
}

void* reallocate(void* block, std::size_t size) {
    return checked(std::realloc(block, size));
}
// NOLINTEND(*-no-malloc)

} // namespace

std::size_t usable_memory() {
    auto bytes = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
    // Control groups of version 2, and of version 1. No limit reads "max", or as a huge number.
    for (const char* path : {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"}) {
        if (std::size_t limit = 0; std::ifstream(path) >> limit) {
            bytes = std::min(bytes, limit);
        }
    }
    return bytes;
}

void on_exhausted_memory(void (*handler)()) {
    exhaustion_handler = handler;
    mp_set_memory_functions(
        allocate,
        [](void* block, std::size_t /*old_size*/, std::size_t size) { return reallocate(block, size); },
        nullptr);
    __flint_set_memory_functions(allocate, allocate_zeros, reallocate, std::free);
}

} // namespace scalelaw::numerics
