# WebAssembly builds. scripts/split-engine.js finishes what is linked here.

execute_process(COMMAND "${EMSCRIPTEN_ROOT_PATH}/em-config" BINARYEN_ROOT
  OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

#   headoff_add_bindings(<module> FILES <files> NEEDS <modules>)
function(headoff_add_bindings name)
  cmake_parse_arguments(arg "" "" "FILES;NEEDS" ${ARGN})
  list(TRANSFORM arg_FILES PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/")
  # Only Embind needs run-time type information.
  headoff_add_module(${name} SOURCES ${arg_FILES} NEEDS ${arg_NEEDS} OPTIONS -frtti)
endfunction()

# An engine holds the modules of both lists. Figures download the FIRST at once, and the REST on demand.
#
#   headoff_add_engine(<name> FIRST <modules> [REST <modules>])
function(headoff_add_engine name)
  cmake_parse_arguments(arg "" "" "FIRST;REST" ${ARGN})
  add_executable(${name})
  headoff_link_modules(${name} ${arg_FIRST} ${arg_REST})
  target_link_libraries(${name} PRIVATE embind)
  # ENVIRONMENT leaves out Node, whose glue breaks webpack. The facade hands the module its bytes instead.
  target_link_options(${name} PRIVATE -msimd128 -fwasm-exceptions -sMODULARIZE -sEXPORT_ES6
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sFILESYSTEM=0
    -sENVIRONMENT=web,worker -sSTACK_SIZE=1MB -sINCOMING_MODULE_JS_API=instantiateWasm -Wl,--wrap=strtod)
  if(NOT headoff_release_wasm)
    target_link_options(${name} PRIVATE -O0 -sASSERTIONS=0)
    return()
  endif()

  # Functions keep their symbols for names, which say what module each came from.
  target_link_options(${name} PRIVATE -Oz -sMALLOC=emmalloc --profiling-funcs -Wl,--no-demangle)
  headoff_resolve_modules(first ${arg_FIRST})
  headoff_resolve_modules(rest ${arg_REST})
  list(REMOVE_ITEM rest ${first})
  headoff_objects_of(first_objects ${first})
  headoff_objects_of(rest_objects ${rest})
  file(GENERATE OUTPUT ${name}.json CONTENT "{
    \"binaryen\": \"${binaryen}/bin\",
    \"nm\": \"${EMSCRIPTEN_ROOT_PATH}/emnm\",
    \"first\": \"${first_objects}\",
    \"rest\": \"${rest_objects}\"\n}\n")
endfunction()
