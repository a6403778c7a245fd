# Arb, the oracle and peer for Gauss rules, as scalelaw::arb. It became part of FLINT with FLINT 3.
include_guard(GLOBAL)
scalelaw_import_library(flint flint/flint.h)
find_library(SCALELAW_ARB_LIBRARY NAMES flint-arb arb)
add_library(scalelaw::arb INTERFACE IMPORTED GLOBAL)
target_link_libraries(scalelaw::arb INTERFACE
  $<$<BOOL:${SCALELAW_ARB_LIBRARY}>:${SCALELAW_ARB_LIBRARY}> scalelaw::flint)
