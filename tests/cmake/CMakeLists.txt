# Builds examples/cpp and examples/c as other projects would, without compiling the core a second time.
set(example "${PROJECT_SOURCE_DIR}/examples/cpp")
set(scratch "${CMAKE_CURRENT_BINARY_DIR}")
set(common --build-generator "${CMAKE_GENERATOR}" --build-makeprogram "${CMAKE_MAKE_PROGRAM}")
set(compiler "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}")
if(HEADOFF_SANITIZE)
  set(sanitizers -DCMAKE_EXE_LINKER_FLAGS=-fsanitize=address,undefined)
endif()

if(HEADOFF_INSTALL)
  add_test(NAME install COMMAND "${CMAKE_COMMAND}" --install "${PROJECT_BINARY_DIR}" --prefix "${scratch}/prefix")
  add_test(NAME find_package
    COMMAND "${CMAKE_CTEST_COMMAND}" --build-and-test "${example}" "${scratch}/found" ${common}
            --build-options "${compiler}" "-DCMAKE_PREFIX_PATH=${scratch}/prefix" ${sanitizers}
            --test-command chase)
  set_tests_properties(install PROPERTIES FIXTURES_SETUP installed)
  set_tests_properties(find_package PROPERTIES FIXTURES_REQUIRED installed
    PASS_REGULAR_EXPRESSION "The path costs 5\\.41.*guard: caught")

  add_test(NAME c_example
    COMMAND "${CMAKE_CTEST_COMMAND}" --build-and-test "${PROJECT_SOURCE_DIR}/examples/c" "${scratch}/in-c" ${common}
            --build-options "-DCMAKE_PREFIX_PATH=${scratch}/prefix" ${sanitizers} --test-command chase)
  set_tests_properties(c_example PROPERTIES FIXTURES_REQUIRED installed
    PASS_REGULAR_EXPRESSION "Guard 2 catches the thief at x = 18")
endif()

enable_language(C)
add_executable(c_interface c_interface.c)
target_link_libraries(c_interface PRIVATE headoff::c)
add_test(NAME c_interface COMMAND c_interface)

# Only the example's own object file is built here. Its target's name depends on the generator.
if(CMAKE_GENERATOR STREQUAL "Ninja")
  set(object CMakeFiles/chase.dir/chase.cpp${CMAKE_CXX_OUTPUT_EXTENSION})
elseif(CMAKE_GENERATOR MATCHES "Makefiles")
  set(object chase.cpp${CMAKE_CXX_OUTPUT_EXTENSION})
endif()
if(object)
  add_test(NAME add_subdirectory
    COMMAND "${CMAKE_CTEST_COMMAND}" --build-and-test "${example}" "${scratch}/added" ${common}
            --build-target ${object} --build-options "${compiler}" "-DHEADOFF_SOURCE=${PROJECT_SOURCE_DIR}")
endif()

add_test(NAME add_subdirectory_installs_nothing
  COMMAND "${CMAKE_COMMAND}" -S "${example}" -B "${scratch}/lacking" -G "${CMAKE_GENERATOR}" "${compiler}"
          "-DHEADOFF_SOURCE=${PROJECT_SOURCE_DIR}" -DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON)
set_tests_properties(add_subdirectory_installs_nothing PROPERTIES
  PASS_REGULAR_EXPRESSION "Headoff needs nlohmann_json" FAIL_REGULAR_EXPRESSION "Installing")

# The Catch2 tests compare the same hashes under the sanitizers.
add_executable(check_hashes check_hashes.cpp)
target_link_libraries(check_hashes PRIVATE headoff::core)
if(NOT HEADOFF_SANITIZE)
  add_test(NAME hashes COMMAND check_hashes "${PROJECT_SOURCE_DIR}")
endif()

# Each list of modules links by itself, and plays its examples as the whole core does.
function(test_modules module)
  add_executable(only_${module} check_hashes.cpp)
  headoff_link_modules(only_${module} ${module})
  add_test(NAME only_${module} COMMAND only_${module} "${PROJECT_SOURCE_DIR}" ${ARGN})
endfunction()
test_modules(pursuit_tasks astar-steps head-off timed-doors)
test_modules(probing_tasks obstacle-course)
test_modules(steering_tasks seek-and-arrive)

add_test(NAME left_out_task COMMAND only_pursuit_tasks "${PROJECT_SOURCE_DIR}" probing-trap)
set_tests_properties(left_out_task PROPERTIES PASS_REGULAR_EXPRESSION "must be one of .*\"chase\".*not \"probe\"")
