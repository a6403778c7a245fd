#pragma once

// Chooses among the versions of a Highway kernel at run time. Highway's own dispatch needs its shared
// library, which in version 1.0 calibrates a timer when it is loaded, and so doubles the time of a small
// command.

namespace scalelaw::numerics {

enum class InstructionSet { portable, avx2, avx512 };

/// The set that kernels use: at first the widest that this processor has. Tests may lower it.
InstructionSet& instruction_set();

/// A version that was not compiled is null.
template <class Kernel>
Kernel chosen_kernel(Kernel portable, decltype(portable) avx2, decltype(portable) avx512) {
    if (avx512 != nullptr && instruction_set() >= InstructionSet::avx512) {
        return avx512;
    }
    return avx2 != nullptr && instruction_set() >= InstructionSet::avx2 ? avx2 : portable;
}

} // namespace scalelaw::numerics

// For `*_simd.cpp` files, which define HWY_DISABLED_TARGETS as the first and call kernels through the second.
#define SCALELAW_UNUSED_TARGETS                                                                              \
    (HWY_SSSE3 | HWY_SSE4 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#define SCALELAW_KERNEL(name)                                                                                \
    chosen_kernel(&HWY_STATIC_DISPATCH(name), HWY_CHOOSE_AVX2(name), HWY_CHOOSE_AVX3(name))
