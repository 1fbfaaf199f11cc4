# Every embed downloads the engine, so it is built for size, with two exceptions to that rule.

# The loops that the benchmarks time keep the optimisations that cost little size.
set(hot_loops
  "search/(best_first|grid_search|grid_steps|jump_points|landmarks|move_tables|node_table|open_list|path_finder|path_result|terrain)"
  "space/(bit_grid|components|mobility)"
  "(tasks/)?pursuit/(timetable|catch_search|catch_on_open_roads|flood)")

# Only code that reads input catches errors, or holds much memory when one passes through. The rest is built
# without clean-up for exceptions. A file with a `try` must be listed here, or its handlers are dropped.
set(input_readers
  "base/error"
  "scene/(comparison|edits|graph_format|tile_format|json|map_format|movingai|scene|validate)"
  "space/(graph|grid|tile)"
  "tasks/mind/grammar"
  "sim/(timeline|trials)")

function(headoff_add_wasm_sources target)
  list(JOIN hot_loops "|" hot_pattern)
  list(JOIN input_readers "|" reader_pattern)
  foreach(source IN LISTS ARGN)
    if(source MATCHES "/core/(${reader_pattern})\\.cpp$")
      list(APPEND readers "${source}")
    elseif(source MATCHES "/core/(${hot_pattern})\\.cpp$")
      list(APPEND hot "${source}")
    else()
      list(APPEND others "${source}")
    endif()
  endforeach()
  headoff_add_units(${target} readers SOURCES ${readers} OPTIONS -Oz)
  headoff_add_units(${target} hot SOURCES ${hot} OPTIONS -Os -fignore-exceptions)
  headoff_add_units(${target} others SOURCES ${others} OPTIONS -Oz -fignore-exceptions)
endfunction()
