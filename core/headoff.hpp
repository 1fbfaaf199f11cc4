// The C++ interface: maps, paths, scenes and runs. Headers that are not listed here may change.
#pragma once

#include "base/error.hpp"
#include "base/json.hpp"
#include "scene/scene.hpp"
#include "search/path_finder.hpp"
#include "sim/report.hpp"
#include "sim/simulation.hpp"
#include "world/grid.hpp"
#include "world/map_format.hpp"
#include "world/movingai.hpp"
