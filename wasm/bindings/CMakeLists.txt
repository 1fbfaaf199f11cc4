include("${PROJECT_SOURCE_DIR}/cmake/engine.cmake")

headoff_add_bindings(boundary_bindings FILES boundary.cpp number_parser.cpp NEEDS scene)
headoff_add_bindings(play_bindings FILES generate.cpp run.cpp scene.cpp trace.cpp
  NEEDS boundary_bindings pursuit_tasks)
headoff_add_bindings(trials_bindings FILES trials.cpp NEEDS play_bindings)
headoff_add_bindings(sandbox_bindings FILES sandbox.cpp NEEDS play_bindings code_tasks)
headoff_add_bindings(import_bindings FILES import.cpp NEEDS play_bindings mesh)
headoff_add_bindings(query_bindings FILES callback.cpp graph.cpp grid.cpp mesh.cpp NEEDS boundary_bindings mesh)
headoff_add_bindings(game_bindings
  FILES game/grid_queries.cpp game/movers.cpp game/numbers.cpp game/path_search.cpp NEEDS query_bindings game)
headoff_add_bindings(fleet_bindings FILES fleet.cpp NEEDS game_bindings fleet)

headoff_add_engine(headoff
  FIRST play_bindings
  BODIES mesh_tasks probing_tasks steering_tasks sandbox_bindings import_bindings
  REST further_searches exploring_tasks mind_tasks graph_tasks fleet_tasks trials_bindings
  QUERIES prepared_maps game_bindings fleet_bindings)
# For the entry headoff/game. It is not split.
headoff_add_engine(headoff-game FIRST game_bindings)
