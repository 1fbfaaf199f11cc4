#pragma once

#include "scene/registry.hpp"

namespace headoff {

// `field`: walks to a cell by a flow field or by diffusion. Agents with the same goal share one field.
TaskType fieldTask();

}  // namespace headoff
