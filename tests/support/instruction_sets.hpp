#pragma once

#include "tests/support/catch.hpp"

#include <hwy/targets.h>

#include <functional>

namespace scalelaw::tests {

/// Runs the checks with the vector kernels of each instruction set that this processor has.
inline void on_each_instruction_set(const std::function<void()>& checks) {
    struct Restore {
        ~Restore() { use(0); }

        static void use(std::int64_t target) {
            hwy::SetSupportedTargetsForTest(target);
            hwy::GetChosenTarget().Update(hwy::SupportedTargets());
        }
    } const restore;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        // A set for which nothing was compiled falls back to the portable one.
        Restore::use(target | HWY_STATIC_TARGET);
        CAPTURE(hwy::TargetName(target));
        checks();
    }
}

} // namespace scalelaw::tests
