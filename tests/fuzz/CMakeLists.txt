foreach(reader map scene)
  add_executable(fuzz_${reader} ${reader}.cpp)
  target_link_libraries(fuzz_${reader} PRIVATE headoff::core)
endforeach()
