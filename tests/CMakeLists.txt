find_package(Catch2 CONFIG REQUIRED)
include(Catch)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
add_executable(scalelaw_tests ${sources})
target_link_libraries(scalelaw_tests PRIVATE
  scalelaw::cli Catch2::Catch2 hwy::hwy pugixml::pugixml tomlplusplus::tomlplusplus
  scalelaw::arb)
scalelaw_compile_options(scalelaw_tests)
scalelaw_join_by_folder(scalelaw_tests ${sources})
# Tests spend their time in the library; optimising their own code would mostly slow the build.
target_compile_options(scalelaw_tests PRIVATE -O0)
# Catch2's macros expand __COUNTER__.
target_compile_options(scalelaw_tests PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-c2y-extensions>)
target_precompile_headers(scalelaw_tests PRIVATE ${scalelaw_heavy_headers} <nlohmann/json.hpp>
  $<IF:$<VERSION_LESS:${Catch2_VERSION},3>,<catch2/catch.hpp$<ANGLE-R>,<catch2/catch_all.hpp$<ANGLE-R>>)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(support/files.cpp PROPERTIES
  COMPILE_DEFINITIONS SCALELAW_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SKIP_PRECOMPILE_HEADERS ON)

catch_discover_tests(scalelaw_tests PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped: SCALELAW_DATA")

include(examples.cmake)
