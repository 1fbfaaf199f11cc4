#pragma once

// Another name for what is included here, which programs may go on using.
#include "scene/graph_format.hpp"
#include "scene/json.hpp"
