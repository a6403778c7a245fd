#include "numerics/core/instruction_set.hpp"

namespace scalelaw::numerics {
namespace {

InstructionSet widest_instruction_set() {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && __builtin_cpu_supports("bmi2")) {
        const bool has_avx512 = __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
                                __builtin_cpu_supports("avx512bw");
        return has_avx512 ? InstructionSet::avx512 : InstructionSet::avx2;
    }
#endif
    return InstructionSet::portable;
}

} // namespace

InstructionSet& instruction_set() {
    static InstructionSet chosen = widest_instruction_set();
    return chosen;
}

} // namespace scalelaw::numerics
