# Every embed downloads the engine, so it is built for size. The loops that the benchmarks time keep the
# optimisations that cost little size.
set(hot_loops
  "search/(best_first|grid_search|grid_steps|jump_points|landmarks|move_tables|node_table|open_list|path_finder|path_result|terrain)"
  "search/(cost_borders|cost_model|rough_jumps|prepared/[a-z_]+)"
  "space/(bit_grid|components|mobility)"
  "mesh/(cone_search|location|mesh|polyanya|predicates|sight_lines|triangulation)"
  "traffic/(cell_lookup|interval_map|mapped_sipp|reservation_block|reservation_table|right_of_way|safe_intervals|safe_state_tree|timed_search|traffic_view)"
  "fleet/(floor|gap_search|goal_distances|path_table|pibt|problem)"
  "(tasks/)?pursuit/(timetable|catch_search|catch_on_open_roads|flood)")

function(headoff_add_wasm_units target)
  list(JOIN hot_loops "|" pattern)
  set(hot ${ARGN})
  set(others ${ARGN})
  list(FILTER hot INCLUDE REGEX "/core/(${pattern})\\.cpp$")
  list(FILTER others EXCLUDE REGEX "/core/(${pattern})\\.cpp$")
  headoff_add_units(${target} ${target}-hot SOURCES ${hot} OPTIONS -Os)
  headoff_add_units(${target} ${target} SOURCES ${others})
endfunction()
