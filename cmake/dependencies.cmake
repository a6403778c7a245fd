# Shared by the build and by the installed package, so that both find the same libraries.

find_package(Boost 1.81 CONFIG REQUIRED)
find_package(Eigen3 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(hwy CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(TBB CONFIG REQUIRED)
find_package(tomlplusplus CONFIG REQUIRED)

# Defines scalelaw::<name> for a C library that ships no CMake package.
function(scalelaw_import_library name header)
  if(NOT TARGET scalelaw::${name})
    find_library(SCALELAW_${name}_LIBRARY ${name} REQUIRED)
    find_path(SCALELAW_${name}_INCLUDE_DIR ${header} REQUIRED)
    add_library(scalelaw::${name} UNKNOWN IMPORTED GLOBAL)
    set_target_properties(scalelaw::${name} PROPERTIES
      IMPORTED_LOCATION ${SCALELAW_${name}_LIBRARY}
      INTERFACE_INCLUDE_DIRECTORIES ${SCALELAW_${name}_INCLUDE_DIR})
  endif()
endfunction()

scalelaw_import_library(gmp gmp.h)
scalelaw_import_library(mpfr mpfr.h)
scalelaw_import_library(mpfi mpfi.h)
# With GNU extensions, which a user's program has by default, Boost's mpfi.hpp would define limits for
# __float128 that GCC has already.
target_compile_definitions(scalelaw::mpfi INTERFACE BOOST_CSTDFLOAT_NO_LIBQUADMATH_SUPPORT)
scalelaw_import_library(fftw3 fftw3.h)
scalelaw_import_library(fftw3l fftw3.h)
scalelaw_import_library(flint flint/flint.h)
scalelaw_import_library(utf8proc utf8proc.h)

# Arb is a library of its own before FLINT 3.
if(NOT TARGET scalelaw::arb)
  cmake_path(GET SCALELAW_flint_LIBRARY PARENT_PATH beside_flint)
  find_library(SCALELAW_ARB_LIBRARY NAMES flint-arb arb PATHS ${beside_flint} NO_DEFAULT_PATH)
  add_library(scalelaw::arb INTERFACE IMPORTED GLOBAL)
  target_link_libraries(scalelaw::arb INTERFACE
    $<$<BOOL:${SCALELAW_ARB_LIBRARY}>:${SCALELAW_ARB_LIBRARY}> scalelaw::flint)
endif()
