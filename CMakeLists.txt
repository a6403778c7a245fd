cmake_minimum_required(VERSION 4.4)
project(scalelaw VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "Verification suite for the paper 'How fine a change can moments see?'")

set(oldest_GNU 16)
set(oldest_Clang 22)
if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS "${oldest_${CMAKE_CXX_COMPILER_ID}}")
  message(FATAL_ERROR "scalelaw needs GCC ${oldest_GNU} or Clang ${oldest_Clang}, but ${CMAKE_CXX_COMPILER} is version "
    "${CMAKE_CXX_COMPILER_VERSION}. Set CXX to a newer compiler, and delete ${CMAKE_BINARY_DIR}.")
endif()

option(SCALELAW_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(SCALELAW_BUILD_BENCHMARKS "Build the programs that benchmarks/run.py times" OFF)
option(SCALELAW_BUILD_PYTHON "Build the extension module; needs nanobind" OFF)
option(SCALELAW_BUILD_FUZZERS "Build the libFuzzer programs; needs Clang" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # There are none, and scanning would rule out unity builds.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
include(cmake/dependencies.cmake)
include(cmake/layers.cmake)
find_package(CLI11 CONFIG REQUIRED)

scalelaw_add_layer(numerics computing
  PUBLIC Boost::headers Eigen3::Eigen fmt::fmt scalelaw::mpfi scalelaw::mpfr scalelaw::gmp
  PRIVATE TBB::tbb hwy::hwy scalelaw::fftw3 scalelaw::fftw3l scalelaw::arb)
scalelaw_add_layer(theory computing PUBLIC scalelaw::numerics)
scalelaw_add_layer(shift computing PUBLIC scalelaw::numerics)
scalelaw_add_layer(experiments computing PUBLIC scalelaw::theory scalelaw::shift)
scalelaw_add_layer(queries presenting
  PUBLIC scalelaw::experiments nlohmann_json::nlohmann_json
  PRIVATE tomlplusplus::tomlplusplus scalelaw::utf8proc)
scalelaw_add_layer(proofs_check presenting PUBLIC scalelaw::queries PRIVATE tomlplusplus::tomlplusplus pugixml::pugixml)
scalelaw_add_layer(figures presenting PUBLIC scalelaw::proofs_check PRIVATE pugixml::pugixml)
scalelaw_add_layer(cli presenting PUBLIC scalelaw::figures PRIVATE CLI11::CLI11)

scalelaw_embed(proofs_check proofs_check/paper.toml)
file(GLOB plot_scripts CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} figures/plots/*.gp figures/drawing/*.gp)
scalelaw_embed(figures ${plot_scripts} figures/report/formulas.xml figures/report/page.html figures/report/report.css)
set_source_files_properties(numerics/core/version.cpp PROPERTIES
  COMPILE_DEFINITIONS SCALELAW_VERSION="${PROJECT_VERSION}" SKIP_PRECOMPILE_HEADERS ON)

# The .deb and the wheel must run where the system's C++ library is older than the compiler's.
set(scalelaw_own_runtime $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-static-libstdc++>)

add_executable(scalelaw cli/main.cpp)
add_executable(scalelaw::scalelaw ALIAS scalelaw)
target_link_libraries(scalelaw PRIVATE scalelaw::cli)
target_link_options(scalelaw PRIVATE ${scalelaw_own_runtime})
scalelaw_compile_options(scalelaw)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
endif()
if(SCALELAW_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(SCALELAW_BUILD_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()
if(SCALELAW_BUILD_PYTHON)
  add_subdirectory(python)
endif()
if(SCALELAW_BUILD_FUZZERS)
  add_subdirectory(tests/fuzz)
endif()
