#pragma once

#include "sim/stage.hpp"
#include "traffic/traffic_view.hpp"

// The stage's agents and doors, as the traffic library knows them. A mover has its agent's index.
namespace headoff {

// Free bodies move outside the model of occupied cells.
bool isFreeBody(const Agent& agent);
// How many cells wide it is.
int sizeOf(const Agent& agent);

// An agent's `difficulty`.
Param difficultyParam();

// Copies the plan only when the mover has none, or another version of it.
void describeMover(const Stage& stage, const Agent& agent, Mover& mover);

// These hold until the clock moves or any plan changes.
const TrafficState& trafficOf(const Stage& stage);
// What the latest of these calls has described.
const TrafficState& latestTraffic(const Stage& stage);
// These two look only at `self` and the agents who have changed since the last call.
const ReservationTable& reservationsFor(const Stage& stage, const Agent& self);
TrafficView viewTraffic(const Stage& stage, const Agent& self, Assumptions assumptions = {}, int size = 1);

}  // namespace headoff
