function(scalelaw_compile_options target)
  target_compile_features(${target} PUBLIC cxx_std_23)
  # No fused multiply-add behind our back: one seed gives one result on every processor.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off)
endfunction()

# The compiler joins the files of one folder, so a file-local name must be unique within its folder only.
# Highway compiles a file once for each instruction set by including it in itself, so those stand alone.
function(scalelaw_join_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE path)
    cmake_path(GET path PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER ${folder} group)
    if(path MATCHES "_simd\\.cpp$")
      set_source_files_properties(${source} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    else()
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()

set(scalelaw_heavy_headers
  <algorithm> <filesystem> <functional> <map> <numeric> <optional> <ranges> <span> <vector>
  <boost/multiprecision/mpfi.hpp> <Eigen/Core> <fmt/format.h> <fmt/ranges.h>)

# Headers that are parsed once for several layers, which must all be compiled with these options.
function(scalelaw_add_precompiled name options)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
  add_library(${name} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
  set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_COMPILE_COMMANDS OFF)
  target_link_libraries(${name} PRIVATE Boost::headers Eigen3::Eigen fmt::fmt nlohmann_json::nlohmann_json
    scalelaw::mpfi scalelaw::mpfr scalelaw::gmp)
  scalelaw_compile_options(${name})
  target_compile_options(${name} PRIVATE -fno-semantic-interposition ${options})
  target_precompile_headers(${name} PRIVATE ${scalelaw_heavy_headers} ${ARGN})
endfunction()

scalelaw_add_precompiled(scalelaw_computing "")
# The layers that only arrange and present have no hot loop; optimising them fully would slow the first run.
scalelaw_add_precompiled(scalelaw_presenting $<$<CONFIG:Release>:-Og> <nlohmann/json.hpp>)

# A layer is a top-level folder, built as the static library scalelaw::<name>. Its kind is one of those two.
# The remaining arguments go to target_link_libraries.
function(scalelaw_add_layer name kind)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(scalelaw_${name} STATIC ${sources})
  add_library(scalelaw::${name} ALIAS scalelaw_${name})
  set_target_properties(scalelaw_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  target_include_directories(scalelaw_${name} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/scalelaw>)
  target_link_libraries(scalelaw_${name} ${ARGN})
  target_compile_features(scalelaw_${name} PUBLIC cxx_std_23)
  target_compile_options(scalelaw_${name} PRIVATE $<TARGET_PROPERTY:scalelaw_${kind},COMPILE_OPTIONS>)
  if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    target_precompile_headers(scalelaw_${name} REUSE_FROM scalelaw_${kind})
  endif()

  scalelaw_join_by_folder(scalelaw_${name} ${sources})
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
