#pragma once

#include "tasks/probing/body.hpp"

namespace headoff {

// Gets a body out of whatever has been put where it stands, and explains that with a `displaced` event. It
// climbs on top, ducks, squeezes, or else goes to the nearest free spot. False when there is none in reach.
bool makeRoom(Stage& stage, Agent& agent, Body& body);

constexpr double refugeReach = 8;

}  // namespace headoff
