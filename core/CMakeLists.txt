# The plain libraries.
headoff_add_module(base FOLDER base)
headoff_add_module(space FOLDER space NEEDS base)
headoff_add_module(search FOLDER search NEEDS space)
headoff_add_module(mesh FOLDER mesh NEEDS search)
headoff_add_module(traffic FOLDER traffic NEEDS search)
headoff_add_module(pursuit FOLDER pursuit NEEDS traffic)
headoff_add_module(motion FOLDER motion NEEDS search)
headoff_add_module(mind FOLDER mind NEEDS search)
headoff_add_module(game FOLDER game NEEDS mesh pursuit motion)
headoff_add_module(c_api FOLDER c_api NEEDS game OPTIONS -DHEADOFF_EXPORTS)

# The scene player.
headoff_add_module(scene FOLDER scene NEEDS search)
headoff_add_module(sim FOLDER sim NEEDS scene)

# Its tasks. tasks/standard_registry.cpp has a line for each.
headoff_add_module(scripted_tasks FOLDER tasks/scripted NEEDS sim)
headoff_add_module(scenery_tasks FOLDER tasks/scenery NEEDS scripted_tasks)
headoff_add_module(traffic_tasks FOLDER tasks/traffic NEEDS traffic scenery_tasks)
headoff_add_module(pursuit_tasks FOLDER tasks/pursuit NEEDS pursuit traffic_tasks)
headoff_add_module(mesh_tasks FOLDER tasks/mesh NEEDS mesh traffic_tasks)
headoff_add_module(probing_tasks FOLDER tasks/probing NEEDS motion mesh_tasks)
headoff_add_module(steering_tasks FOLDER tasks/steering NEEDS motion mesh_tasks)
headoff_add_module(mind_tasks FOLDER tasks/mind NEEDS mind traffic_tasks)
headoff_add_module(graph_tasks FOLDER tasks/graph NEEDS pursuit_tasks)

set(HEADOFF_MODULES "" CACHE STRING "The modules in headoff::core, such as pursuit_tasks; all if empty")
set(modules ${HEADOFF_MODULES})
if(NOT modules)
  get_property(modules GLOBAL PROPERTY headoff_modules)
endif()
add_library(headoff_core STATIC)
add_library(headoff::core ALIAS headoff_core)
headoff_link_modules(headoff_core ${modules})

# The C interface by itself, with no scenes. The C++ names in it are hidden.
headoff_resolve_modules(modules ${modules})
if("c_api" IN_LIST modules AND NOT EMSCRIPTEN)
  headoff_resolve_modules(c_modules c_api)
  headoff_objects_of(c_objects ${c_modules})
  add_library(headoff_c SHARED ${c_objects})
  add_library(headoff::c ALIAS headoff_c)
  set_target_properties(headoff_c PROPERTIES LINKER_LANGUAGE CXX SOVERSION 0 EXPORT_NAME c)
  if(NOT HEADOFF_INSTALL)
    set_target_properties(headoff_c PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
  target_include_directories(headoff_c INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/core/include>")
endif()

# One file parses JSON. It sees a copy of the headers, since the folder that holds them may be the host's
# /usr/include, which a WebAssembly build must not search.
if("scene" IN_LIST modules)
  headoff_find_library(nlohmann_json 3.11 nlohmann_json 3.12)
  get_target_property(json_folders nlohmann_json::nlohmann_json INTERFACE_INCLUDE_DIRECTORIES)
  list(GET json_folders 0 json_folder)
  file(COPY "${json_folder}/nlohmann" DESTINATION "${CMAKE_CURRENT_BINARY_DIR}/third_party")
  target_include_directories(headoff_scene SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/third_party")
endif()
