#include "tasks/pursuit/movement.hpp"

namespace headoff {

PursuitAgent pursuitAgentOf(const Stage& stage, const Agent& agent) {
  return agentOnRoute(agent.plan, stage.now(), stage.mobilityOf(agent), agent.speed);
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
