# Finds a C++ library on the system or in the per-user cache. A top-level build installs a missing one
# into that cache from conda-forge, so that plain cmake works without Node.

if(DEFINED ENV{HEADOFF_CACHE})
  set(headoff_cache "$ENV{HEADOFF_CACHE}")
elseif(DEFINED ENV{XDG_CACHE_HOME})
  set(headoff_cache "$ENV{XDG_CACHE_HOME}/headoff")
else()
  set(headoff_cache "$ENV{HOME}/.cache/headoff")
endif()

macro(headoff_find_library package least conda_name pinned)
  set(prefix "${headoff_cache}/${conda_name}-${pinned}")
  find_package(${package} ${least} CONFIG QUIET HINTS "${prefix}" NO_CMAKE_FIND_ROOT_PATH)
  if(NOT ${package}_FOUND)
    find_program(HEADOFF_CONDA NAMES micromamba mamba conda)
    if(NOT HEADOFF_CONDA OR NOT PROJECT_IS_TOP_LEVEL)
      message(FATAL_ERROR "Headoff needs ${package} ${least} or later. Install it, or put micromamba, "
                          "mamba or conda on PATH and configure Headoff by itself once.")
    endif()
    message(STATUS "Installing ${conda_name} ${pinned} from conda-forge into ${prefix}")
    execute_process(
      COMMAND "${HEADOFF_CONDA}" create -y -q -p "${prefix}" --override-channels -c conda-forge
              "${conda_name}=${pinned}"
      COMMAND_ERROR_IS_FATAL ANY)
    find_package(${package} ${least} CONFIG REQUIRED HINTS "${prefix}" NO_CMAKE_FIND_ROOT_PATH)
  endif()
endmacro()
