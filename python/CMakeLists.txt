find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module OPTIONAL_COMPONENTS Development.SABIModule)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_core NB_SUPPRESS_WARNINGS STABLE_ABI module.cpp calls.cpp conversions.cpp)
target_link_libraries(_core PRIVATE scalelaw::cli)
set_target_properties(_core PROPERTIES UNITY_BUILD ON)
scalelaw_compile_options(_core)
# The C++ libraries' symbols stay out of the way of other extensions' copies.
target_link_options(_core PRIVATE LINKER:--exclude-libs,ALL ${scalelaw_own_runtime})
install(TARGETS _core LIBRARY DESTINATION scalelaw COMPONENT python)
