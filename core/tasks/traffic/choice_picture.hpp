#pragma once

#include "scene/overlay.hpp"
#include "traffic/journey.hpp"

namespace headoff {

// The choices at the blockage that the agent is nearest to in time.
void drawChoices(const Journey& journey, double now, Overlay& overlay);

}  // namespace headoff
