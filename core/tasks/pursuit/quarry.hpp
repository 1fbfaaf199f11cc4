#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tasks/traffic/traffic.hpp"

// What a pursuer may know about its target, and about its own next move.
namespace headoff {

// The target is on a drawn route or a `go` errand, so its plan leads to a destination that others know.
bool hasKnownRoute(const Agent& target);
// It will not move again unless the scene is edited.
bool isAtRest(const Stage& stage, const Agent& target);

// The running agents that are after it, in the scene's order.
std::vector<const Agent*> pursuersOf(const Stage& stage, const Agent& target);

// The cell nearest to `point` on which the unit can stand, looking no further than the next cells.
Cell footholdNear(const Mobility& mobility, Vec point);
// Walks from `from` towards `to`, and keeps the last cell on which the unit can stand.
Cell lastFreeCell(const Mobility& mobility, Vec from, Vec to);

// Why the pursuer should give up after failing to find a way, or nothing while the target may yet come near.
std::optional<std::string> reasonToGiveUp(const Stage& stage, const Agent& self, const Agent& target);

// The movers that a pursuer has to reckon with. When the two are alone, their long routes are not even
// indexed.
Traffic trafficAround(const Stage& stage, const Agent& self, const Agent& target, bool heedsMovers);
// Follows the route, and tells those who must give way to it.
void takeRoute(Stage& stage, Agent& self, const Route& route, bool heedsMovers);

// The first cell centre from which the agent can set out anew, and when it is there.
Waypoint nextCentre(const Stage& stage, const Agent& agent);
// When to look again: at the next cell centre, or, when standing, after the target has gone a quarter cell.
double nextLook(const Stage& stage, const Agent& self, const Agent& target);
// Stops the agent at its first chance.
void standStill(Stage& stage, Agent& agent);

}  // namespace headoff
