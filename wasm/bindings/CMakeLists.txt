include("${PROJECT_SOURCE_DIR}/cmake/engine.cmake")

headoff_add_bindings(play_bindings FILES boundary.cpp generate.cpp number_parser.cpp run.cpp scene.cpp trace.cpp
  NEEDS pursuit_tasks)
headoff_add_bindings(trials_bindings FILES trials.cpp NEEDS play_bindings)
headoff_add_bindings(import_bindings FILES import.cpp NEEDS play_bindings mesh)
headoff_add_bindings(query_bindings FILES graph.cpp grid.cpp mesh.cpp NEEDS play_bindings mesh)

headoff_add_engine(headoff
  FIRST play_bindings
  BODIES mesh_tasks probing_tasks steering_tasks
  REST mind_tasks graph_tasks trials_bindings import_bindings
  QUERIES query_bindings)
