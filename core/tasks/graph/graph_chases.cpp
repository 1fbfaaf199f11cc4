#include "tasks/graph/graph_chases.hpp"

#include "tasks/graph/graph_chase.hpp"
#include "tasks/graph/graph_go.hpp"

namespace headoff {

Request<> GraphChases::catchUp(Stage& stage) {
  if (std::exchange(revision_, stage.revision()) == stage.revision()) return Done{};
  for (Agent& agent : stage.agents()) {
    const Value& task = agent.settings.valid()["task"];
    if (!agent.running() || task["type"].text() != "chase" || task.has("steering")) continue;
    if (task["method"].text() == "script") continue;  // it aims at cells
    const Agent* target = stage.find(agent.traits().target);
    const bool targetWalksGraph = target != nullptr && target->behaviour.as<GraphGo>() != nullptr;
    const bool isStarting = agent.next.target < 0;
    if (agent.behaviour.as<GraphChase>() != nullptr) {
      if (!targetWalksGraph) agent.behaviour = makeBehaviour(stage.registry(), task);
    } else if (targetWalksGraph && isStarting && isOnGraph(stage, agent)) {
      agent.behaviour = std::make_unique<GraphChase>(task);
    }
  }
  return Done{};
}

}  // namespace headoff
