#include "tasks/pursuit/movement.hpp"

#include <algorithm>

#include "pursuit/door_times.hpp"
#include "sim/obstacles.hpp"
#include "tasks/traffic/doors.hpp"
#include "traffic/walk.hpp"

namespace headoff {

Mobility mobilityWithTimedDoorsOpen(const Stage& stage, const Agent& agent) {
  return Mobility(gridWithTimedDoorsOpen(stage), agent.abilities);
}

PursuitAgent pursuitAgentOf(const Stage& stage, const Agent& agent) {
  const double now = stage.now();
  PursuitAgent state = agentOnRoute(agent.plan, now, mobilityWithTimedDoorsOpen(stage, agent), agent.speed);
  // A free body that has yet to think in this tick has no plan, but keeps its velocity.
  const bool isBetweenTicks = agent.traits().isFreeBody && agent.running() && agent.plan.endTime() == now;
  if (isBetweenTicks) state.velocity = agent.plan.velocityBefore(now);
  state.reach = agent.traits().reach;
  state.doors = timedDoorsOf(stage);
  return state;
}

std::vector<Waypoint> walkFromNextStop(const Stage& stage, const Agent& agent,
                                       const std::vector<Cell>& cells) {
  const Mobility mobility = mobilityWithTimedDoorsOpen(stage, agent);
  const DoorTimes doors(mobility.grid(), timedDoorsOf(stage));
  return doors.walk(departureFrom(agent.plan, mobility, stage.now()).point, cells, mobility, agent.speed);
}

double nextThoughtOf(const Stage& stage, const Agent& agent, double wanted) {
  const bool isTooFast = length(agent.plan.velocityAfter(stage.now())) > mostCellsThoughtOfInASecond;
  return isTooFast ? std::max(wanted, stage.now() + tickSeconds) : wanted;
}

void countEffort(Agent& agent, const SearchEffort& effort) {
  agent.searches += effort.searches;
  agent.expanded += effort.expanded;
}

void standStill(Stage& stage, Agent& agent) {
  const Waypoint stop = agent.plan.nextStop(stage.now());
  if (agent.plan.endTime() > stop.time) stage.follow(agent, Route({stop}));
}

}  // namespace headoff
