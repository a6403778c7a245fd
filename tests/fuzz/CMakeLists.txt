# Each NAME_fuzzer.cpp is a libFuzzer program; the `address` preset instruments the libraries for them.
file(GLOB sources CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE scalelaw::queries)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  scalelaw_compile_options(${name})
endforeach()
