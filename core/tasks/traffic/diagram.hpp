#pragma once

#include "sim/stage.hpp"

namespace headoff {

// The agent's walk, past and planned, as distance against time, with what stands in its way.
//   line:  [time, distance] for each waypoint
//   bands: for each mover or timed door, {agent or door, boxes: [from, to, near, far]}. During from..to it
//          holds a cell that the agent would hold between those distances, so a line through a box collides.
Value timeDiagram(const Stage& stage, const Agent& self);

// Writes the agent's speed and costs at a place.
void drawFigures(const Stage& stage, const Agent& self, Vec at, Overlay& overlay);
// Writes each scripted mover's speed beside it.
void drawMoverSpeeds(const Stage& stage, Overlay& overlay);

}  // namespace headoff
