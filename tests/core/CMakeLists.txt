headoff_find_library(Catch2 3 catch2 3.16)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC headoff::core Catch2::Catch2WithMain)
# conda-forge's Catch2 needs the C++ runtime that comes with it, which may be newer than the compiler's.
cmake_path(IS_PREFIX headoff_cache "${Catch2_DIR}" NORMALIZE catch2_is_from_conda)
if(catch2_is_from_conda)
  target_link_directories(test_support PUBLIC "${Catch2_DIR}/../..")
endif()
set_source_files_properties(support/files.cpp PROPERTIES
  COMPILE_DEFINITIONS "HEADOFF_ROOT=\"${PROJECT_SOURCE_DIR}\"")

# One program for each folder, so that work on one part builds only that part's tests.
file(GLOB entries CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *)
list(REMOVE_ITEM entries support CMakeLists.txt)
foreach(folder IN LISTS entries)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(sources)
    add_executable(${folder}_tests)
    headoff_add_units(${folder}_tests all SOURCES ${sources})
    target_link_libraries(${folder}_tests PRIVATE test_support)
    add_test(NAME ${folder} COMMAND ${folder}_tests)
    set_tests_properties(${folder} PROPERTIES SKIP_RETURN_CODE 4)
  endif()
endforeach()
