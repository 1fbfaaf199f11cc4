#include "tasks/graph/graph_aim.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace headoff {

NodeAim aimAtNode(NodeRule rule, const GraphFooting& footing, NodeId own, const Agent& target, double now) {
  const Graph& graph = *footing.graph();
  const std::vector<Waypoint> route = target.plan.between(now, infinity);
  const auto aimAt = [&](const Waypoint& stop, const char* pattern) {
    const NodeId node = nearestNode(graph, stop.at);
    return NodeAim{node, stop.time >= now ? stop.time : infinity,
                   say(pattern, footing.idOf(node), target.id)};
  };
  if (route.size() == 1) return aimAt(route.front(), "Heads for {}, where {} stands");

  if (rule == NodeRule::lastPassed && nearestNode(graph, route.front().at) != own) {
    return aimAt(route.front(), "Heads for {}, the last node that {} passed");
  }
  if (rule == NodeRule::lastPassed || rule == NodeRule::next) {
    return aimAt(route[1], "Heads for {}, the next node that {} will pass");
  }
  if (rule == NodeRule::nextJunction) {
    const std::vector<bool> isJunction = findJunctions(graph);
    const auto junction = std::find_if(route.begin() + 1, route.end(), [&](const Waypoint& stop) {
      return isJunction[nearestNode(graph, stop.at)];
    });
    if (junction != route.end()) return aimAt(*junction, "Heads for {}, the next junction that {} must pass");
  }
  return aimAt(route.back(), "Heads for {}, where {} is going");
}

}  // namespace headoff
