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

# An engine holds the modules of all four lists. Figures download the FIRST at once, and the others on demand.
# A module comes with the part that names it, or else with the first that needs it.
#
#   headoff_add_engine(<name> FIRST <modules> [BODIES <modules>] [REST <modules>] [QUERIES <modules>])
function(headoff_add_engine name)
  set(parts FIRST BODIES REST QUERIES)
  cmake_parse_arguments(arg "" "" "${parts}" ${ARGN})
  add_executable(${name})
  headoff_link_modules(${name} ${arg_FIRST} ${arg_BODIES} ${arg_REST} ${arg_QUERIES})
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
  # Each part that is split off makes the table longer.
  target_link_options(${name} PRIVATE -Oz -sMALLOC=emmalloc --profiling-funcs -Wl,--no-demangle
    -sALLOW_TABLE_GROWTH)
  set(fields "")
  foreach(part IN LISTS parts)
    headoff_resolve_modules(modules ${arg_${part}})
    foreach(other IN LISTS parts)
      if(NOT other STREQUAL part)
        list(REMOVE_ITEM modules "" ${arg_${other}})
      endif()
    endforeach()
    headoff_objects_of(objects ${modules})
    string(TOLOWER ${part} part)
    string(APPEND fields "  \"${part}\": \"${objects}\",\n")
  endforeach()
  file(GENERATE OUTPUT ${name}.json CONTENT
    "{\n${fields}  \"binaryen\": \"${binaryen}/bin\",\n  \"nm\": \"${EMSCRIPTEN_ROOT_PATH}/emnm\"\n}\n")
endfunction()
