#pragma once

#include "numerics/core/instruction_set.hpp"
#include "tests/support/catch.hpp"

#include <functional>

namespace scalelaw::tests {

/// Runs the checks with the vector kernels of each instruction set that this processor has.
inline void on_each_instruction_set(const std::function<void()>& checks) {
    using numerics::InstructionSet;
    struct Restore {
        InstructionSet widest = numerics::instruction_set();
        ~Restore() { numerics::instruction_set() = widest; }
    } const restore;
    for (const InstructionSet set :
         {InstructionSet::portable, InstructionSet::avx2, InstructionSet::avx512}) {
        if (set <= restore.widest) {
            numerics::instruction_set() = set;
            CAPTURE(set);
            checks();
        }
    }
}

} // namespace scalelaw::tests
