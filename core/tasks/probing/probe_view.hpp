#pragma once

#include "tasks/probing/frame.hpp"

namespace headoff {

// The downward probe: how far ahead of the body's centre it is cast, and the height of what it meets.
struct GroundProbe {
  double ahead = 0;
  double surface = 0;
  bool findsLedge = false;
};

// Cast just beyond where this tick's `travel` takes the front of the body.
GroundProbe probeGround(const Body& body, const Surroundings& around, Vec heading, double travel);

void drawGroundProbe(Vec at, bool findsLedge, Overlay& overlay);
void drawFrame(const ProbeFrame& frame, Overlay& overlay);

// For the side view: the body, and the solids that lie along its heading.
Value describeSide(const Body& body, const Surroundings& around, Vec heading, const GroundProbe& probe);
Value describeFrame(const ProbeFrame& frame);

}  // namespace headoff
