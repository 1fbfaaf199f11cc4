set(HEADOFF_LINK_LEVEL -O3 CACHE STRING "Optimisation of the link; -O1 links several times faster")

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(headoff ${sources})
target_link_libraries(headoff PRIVATE headoff::core embind)
target_compile_options(headoff PRIVATE -Os)
# ENVIRONMENT leaves out Node, whose glue breaks webpack. The facade hands the module its bytes instead.
target_link_options(headoff PRIVATE ${HEADOFF_LINK_LEVEL} -msimd128 -fwasm-exceptions -sMODULARIZE -sEXPORT_ES6
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sFILESYSTEM=0
  -sENVIRONMENT=web,worker -sSTACK_SIZE=1MB -sINCOMING_MODULE_JS_API=instantiateWasm)
set_target_properties(headoff PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_SOURCE_DIR}/wasm/generated")
