#include "tasks/graph/graph_footing.hpp"

#include "tasks/scenery/graph_key.hpp"

namespace headoff {
namespace {

struct LatestGraph {
  Value written;
  std::shared_ptr<const Graph> graph;
};

NodeId nodeAt(const Graph& graph, Vec at) {
  const NodeId nearest = nearestNode(graph, at);
  return nearest != noNode && placeOf(graph, nearest) == at ? nearest : noNode;
}

}  // namespace

std::shared_ptr<const Graph> graphOf(const Stage& stage) {
  auto& latest = stage.scratch<LatestGraph>();
  const Value& written = stage.data("graph");
  if (latest.graph && latest.written == written) return latest.graph;
  latest.written = written;
  latest.graph =
      written.isNull() ? std::make_shared<const Graph>(Graph::Definition{}) : GraphQuestion(written).graph;
  return latest.graph;
}

bool isOnGraph(const Stage& stage, const Agent& agent) {
  return entryFromGraph(*graphOf(stage), agent.plan.nextStop(stage.now()), agent.speed).has_value();
}

bool GraphFooting::refresh(const Stage& stage) {
  if (graph_ && written_ == stage.data("graph")) return false;
  written_ = stage.data("graph");
  former_ = std::exchange(graph_, graphOf(stage));
  return true;
}

NodeId GraphFooting::nodeCalled(const std::string& id) const {
  for (NodeId node = 0; node < std::ssize(graph_->nodes()); ++node) {
    if (idOf(node) == id) return node;
  }
  return noNode;
}

GraphEntry GraphFooting::entryOf(const Stage& stage, const Agent& agent) const {
  const Waypoint stop = agent.plan.nextStop(stage.now());
  if (const NodeId ahead = nodeAt(*graph_, stop.at); ahead != noNode) return {ahead, stop.time};

  const Waypoint here{stage.positionOf(agent), stage.now()};
  const NodeId wasAhead = former_ ? nodeAt(*former_, stop.at) : noNode;
  const NodeId moved = wasAhead != noNode ? nodeCalled(former_->nodes()[wasAhead].id) : noNode;
  if (moved != noNode) return walkStraightTo(*graph_, moved, here, agent.speed);
  return entryFromGraph(*graph_, here, agent.speed)
      .value_or(walkStraightTo(*graph_, nearestNode(*graph_, here.at), here, agent.speed));
}

}  // namespace headoff
