file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(headoff)
target_link_libraries(headoff PRIVATE headoff::core embind)
# ENVIRONMENT leaves out Node, whose glue breaks webpack. The facade hands the module its bytes instead.
target_link_options(headoff PRIVATE -msimd128 -fwasm-exceptions -sMODULARIZE -sEXPORT_ES6
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sFILESYSTEM=0
  -sENVIRONMENT=web,worker -sSTACK_SIZE=1MB -sINCOMING_MODULE_JS_API=instantiateWasm -Wl,--wrap=strtod)

if(headoff_release_wasm)
  # Only Embind needs run-time type information.
  headoff_add_units(headoff all SOURCES ${sources} OPTIONS -Oz -frtti)
  target_link_options(headoff PRIVATE -Oz -sMALLOC=emmalloc --profiling-funcs)
  # In order of name, functions lie beside their likes, which gzip rewards. The names are then dropped.
  execute_process(COMMAND "${EMSCRIPTEN_ROOT_PATH}/em-config" BINARYEN_ROOT
    OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  add_custom_command(TARGET headoff POST_BUILD COMMAND "${binaryen}/bin/wasm-opt" headoff.wasm -o headoff.wasm
    --all-features --disable-gc -Oz --converge --reorder-functions-by-name --strip-debug)
else()
  headoff_add_units(headoff all SOURCES ${sources} OPTIONS -Os)
  target_link_options(headoff PRIVATE -O1)
endif()
