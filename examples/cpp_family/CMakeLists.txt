cmake_minimum_required(VERSION 4.4)
project(cosh_window LANGUAGES CXX)

set(SCALELAW_GIT_URL "" CACHE STRING "Build scalelaw from this repository instead of finding an installed one")
set(SCALELAW_GIT_TAG main CACHE STRING "The branch, tag or commit to build")

if(SCALELAW_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(scalelaw GIT_REPOSITORY ${SCALELAW_GIT_URL} GIT_TAG ${SCALELAW_GIT_TAG})
  FetchContent_MakeAvailable(scalelaw)
else()
  find_package(scalelaw REQUIRED)
endif()

add_executable(cosh_window cosh_window.cpp)
target_link_libraries(cosh_window PRIVATE scalelaw::theory)
