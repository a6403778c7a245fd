cmake_minimum_required(VERSION 3.25)
project(cosh_window LANGUAGES CXX)

find_package(scalelaw REQUIRED)

add_executable(cosh_window cosh_window.cpp)
target_link_libraries(cosh_window PRIVATE scalelaw::theory)
