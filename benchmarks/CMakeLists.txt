# Each NAME.cpp here is the program bench_NAME, which times library calls for run.py.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(bench_${name} ${source})
  target_link_libraries(bench_${name} PRIVATE scalelaw::proofs_check)
  scalelaw_compile_options(bench_${name})
endforeach()
