#include "pursuit/graph_catch.hpp"

#include <algorithm>

namespace headoff {
namespace {

std::vector<Leg> legsAfter(const Route& route, double time) {
  std::vector<Leg> legs;
  while (time < infinity && (route.ending() != Ending::vanish || time < route.endTime())) {
    legs.push_back({route.positionAt(time), route.velocityAfter(time), time, route.nextWaypointTime(time)});
    time = legs.back().end;
  }
  return legs;
}

}  // namespace

GraphCatchSearch::GraphCatchSearch(const Graph& graph, const GraphPursuer& pursuer, const Route& target)
    : graph_(&graph),
      pursuer_(pursuer),
      finder_(graph),
      arrivals_(finder_.distancesFrom(pursuer.entry.node)),
      legs_(legsAfter(target, pursuer.start.time)) {
  for (double& arrival : arrivals_) arrival = pursuer.entry.time + arrival / pursuer.speed;
  const Route approach(timeGraphWalk(graph, pursuer.start, pursuer.entry, {}, pursuer.speed));
  const auto onApproach = firstCatch(approach, target, pursuer.start.time, pursuer.entry.time, pursuer.reach);
  consider({.time = onApproach.value_or(infinity), .node = pursuer.entry.node});
}

bool GraphCatchSearch::advance(Budget& budget) {
  while (legsTried_ < legs_.size() && legs_[legsTried_].begin < best_.time) {
    if (budget <= 0) return false;
    tryLeg(legs_[legsTried_++], budget);
  }
  return true;
}

void GraphCatchSearch::tryLeg(const Leg& leg, Budget& budget) {
  for (NodeId node = 0; node < std::ssize(arrivals_); ++node) {
    const double arrival = arrivals_[node];
    if (arrival > leg.end || arrival >= best_.time) continue;
    --budget;
    const Vec at = placeOf(*graph_, node);
    consider({.time = contactStanding(leg, at, arrival, infinity, pursuer_.reach), .node = node});
    for (const Graph::Arc& arc : graph_->arcsFrom(node)) {
      const StepChance step{at, placeOf(*graph_, arc.to), secondsOnEdge(arc.cost, pursuer_.speed), arrival};
      if (step.to == step.from) continue;
      const Contact contact = contactOnStep(leg, step, pursuer_.reach);
      consider({contact.time, node, arc.to, contact.departure, step.duration});
    }
  }
}

void GraphCatchSearch::consider(const GraphCatch& other) {
  if (other.time < best_.time - 1e-12) best_ = other;
}

int GraphCatchSearch::nodesReached() const {
  return static_cast<int>(std::ranges::count_if(arrivals_, [](double time) { return time < infinity; }));
}

std::vector<Waypoint> GraphCatchSearch::walk() {
  const GraphPath path = finder_.find(pursuer_.entry.node, best_.node, {.algorithm = Algorithm::dijkstra});
  std::vector<Waypoint> walk =
      timeGraphWalk(*graph_, pursuer_.start, pursuer_.entry, path.nodes, pursuer_.speed);
  if (best_.onward == noNode) return walk;
  if (best_.departure > walk.back().time + 1e-12) walk.push_back({walk.back().at, best_.departure});
  walk.push_back({placeOf(*graph_, best_.onward), walk.back().time + best_.secondsOnward});
  return walk;
}

}  // namespace headoff
