// The C++ interface: maps, paths, scenes and runs. Headers that are not listed here may change.
#pragma once

#include "base/error.hpp"
#include "scene/json.hpp"
#include "scene/map_format.hpp"
#include "scene/movingai.hpp"
#include "scene/scene.hpp"
#include "search/path_finder.hpp"
#include "sim/report.hpp"
#include "sim/simulation.hpp"
#include "space/grid.hpp"
