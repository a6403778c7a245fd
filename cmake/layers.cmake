function(scalelaw_compile_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  # No fused multiply-add behind our back: one seed gives one result on every processor.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off)
endfunction()

set(scalelaw_heavy_headers
  <algorithm> <filesystem> <functional> <map> <numeric> <optional> <span> <vector>
  <boost/multiprecision/mpfi.hpp> <Eigen/Core> <fmt/format.h>)

# A layer is a top-level folder, built as the static library scalelaw::<name>.
# The remaining arguments go to target_link_libraries.
function(scalelaw_add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(scalelaw_${name} STATIC ${sources})
  add_library(scalelaw::${name} ALIAS scalelaw_${name})
  set_target_properties(scalelaw_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  target_include_directories(scalelaw_${name} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/scalelaw>)
  target_link_libraries(scalelaw_${name} ${ARGN})
  target_compile_options(scalelaw_${name} PRIVATE -fno-semantic-interposition)
  scalelaw_compile_options(scalelaw_${name})
  target_precompile_headers(scalelaw_${name} PRIVATE ${scalelaw_heavy_headers})

  # Highway compiles such a file once for each instruction set, by including it in itself.
  list(FILTER sources INCLUDE REGEX "_simd\\.cpp$")
  set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endfunction()

# Builds text files into a layer: `#include "<file>.inc"` is the file as one string literal.
function(scalelaw_embed layer)
  foreach(file IN LISTS ARGN)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${file})
    file(READ ${PROJECT_SOURCE_DIR}/${file} text)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/embedded/${file}.inc
         CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
  endforeach()
  target_include_directories(scalelaw_${layer} SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/embedded)
endfunction()
