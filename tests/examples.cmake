# The worked examples, as tests. The TOML one is in cli/family_file_test.cpp.

add_test(NAME "example formula" COMMAND sh ${PROJECT_SOURCE_DIR}/examples/formula.sh)
set_tests_properties("example formula" PROPERTIES
  ENVIRONMENT SCALELAW=$<TARGET_FILE:scalelaw>
  PASS_REGULAR_EXPRESSION "count +791 .*count +249 .*2 +power +[0-9]+ +[0-9.]+ +249 ")

# The C++ one is built as its users would build it: outside, against an installed copy.
set(outside ${CMAKE_CURRENT_BINARY_DIR}/outside)
add_test(NAME "example install" COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${outside}/prefix)
add_test(NAME "example C++" COMMAND ${CMAKE_CTEST_COMMAND}
  --build-and-test ${PROJECT_SOURCE_DIR}/examples/cpp_family ${outside}/cpp_family
  --build-generator ${CMAKE_GENERATOR}
  --build-options -DCMAKE_PREFIX_PATH=${outside}/prefix -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
                  "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}"
  --test-command cosh_window)
set_tests_properties("example install" PROPERTIES FIXTURES_SETUP installed_copy)
set_tests_properties("example C++" PROPERTIES
  FIXTURES_REQUIRED installed_copy
  PASS_REGULAR_EXPRESSION "cosh: degree 165 .*gaussian: degree 253 ")
