headoff_find_library(nlohmann_json 3.11 nlohmann_json 3.12)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(headoff_core STATIC)
add_library(headoff::core ALIAS headoff_core)
target_compile_features(headoff_core PUBLIC cxx_std_20)
target_include_directories(headoff_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
# Fused multiply-add rounds differently from WebAssembly. Public, since searches are templates.
target_compile_options(headoff_core PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)

# One file parses JSON. It sees a copy of the headers, since the folder that holds them may be the host's
# /usr/include, which a WebAssembly build must not search.
get_target_property(json_folders nlohmann_json::nlohmann_json INTERFACE_INCLUDE_DIRECTORIES)
list(GET json_folders 0 json_folder)
file(COPY "${json_folder}/nlohmann" DESTINATION "${CMAKE_CURRENT_BINARY_DIR}/third_party")
target_include_directories(headoff_core SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/third_party")

if(headoff_release_wasm)
  include(../cmake/wasm-size.cmake)
  headoff_add_wasm_sources(headoff_core ${sources})
else()
  headoff_add_units(headoff_core all SOURCES ${sources})
endif()
