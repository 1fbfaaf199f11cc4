#pragma once

#include "pursuit/chase_state.hpp"
#include "pursuit/search_effort.hpp"
#include "sim/stage.hpp"

// What the tasks of pursuers and evaders share.
namespace headoff {

Mobility mobilityWithTimedDoorsOpen(const Stage& stage, const Agent& agent);
// On that map. Use it within one thought.
PursuitAgent pursuitAgentOf(const Stage& stage, const Agent& agent);
// Adds to the agent's count of searches.
void countEffort(Agent& agent, const SearchEffort& effort);
// Times a walk along those cells from the agent's next stop, with its waits for timed doors.
std::vector<Waypoint> walkFromNextStop(const Stage& stage, const Agent& agent,
                                       const std::vector<Cell>& cells);
// Cheap ground can carry an agent over a million cells a second, at each of which it would think. Above this
// many, the top speed on plain ground, it thinks once in a tick instead.
constexpr double mostCellsThoughtOfInASecond = 1000.001;
double nextThoughtOf(const Stage& stage, const Agent& agent, double wanted);
// Stops the agent at its first chance.
void standStill(Stage& stage, Agent& agent);

}  // namespace headoff
