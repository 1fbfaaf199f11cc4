cmake_minimum_required(VERSION 3.21)
project(chase LANGUAGES CXX)

set(HEADOFF_SOURCE "" CACHE PATH "A checkout of Headoff, to build it in place of an installed one")
if(HEADOFF_SOURCE)
  add_subdirectory("${HEADOFF_SOURCE}" headoff)
else()
  find_package(headoff 0.1 REQUIRED)
endif()

add_executable(chase chase.cpp)
target_link_libraries(chase PRIVATE headoff::core)
