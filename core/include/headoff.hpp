// The C++ interface: maps, paths, scenes and runs.
#pragma once

#include "base/error.hpp"
#include "scene/graph_format.hpp"
#include "scene/json.hpp"
#include "scene/map_format.hpp"
#include "scene/movingai.hpp"
#include "scene/scene.hpp"
#include "search/graph_finder.hpp"
#include "search/path_finder.hpp"
#include "sim/report.hpp"
#include "sim/simulation.hpp"
#include "space/grid.hpp"
