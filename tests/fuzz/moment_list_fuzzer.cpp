#include "numerics/core/errors.hpp"
#include "queries/files/moment_file.hpp"

#include "theory/shells/shells.hpp"
#include <cstdint>
#include <cstdlib>

/// Any text is refused, or is a law whose one shell has its first moment.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace scalelaw;
    try {
        const theory::ListedMoments law =
            theory::ListedMoments(queries::parse_moments({data, data + size}).moments);
        if (theory::prove_matching(law, 1).agree_through < 3) {
            std::abort();
        }
    } catch (const numerics::InputError&) {
        return 0;
    }
    return 0;
}
