# Each NAME.cpp here is the program bench_NAME, which times library calls for run.py.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_custom_target(benchmarks)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(bench_${name} ${source})
  target_link_libraries(bench_${name} PRIVATE scalelaw::figures)
  scalelaw_compile_options(bench_${name})
  add_dependencies(benchmarks bench_${name})
endforeach()

target_link_libraries(bench_arb PRIVATE scalelaw::arb)
target_link_libraries(bench_integrator PRIVATE scalelaw::arb)
