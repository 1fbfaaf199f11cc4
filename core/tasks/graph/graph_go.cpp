#include "tasks/graph/graph_go.hpp"

#include "base/text.hpp"
#include "scene/graph_format.hpp"
#include "sim/drawing.hpp"

namespace headoff {

GraphGo::GraphGo(const Value& task)
    : goal_(readNodeId(task["to"], "to")), search_{.options = readSearchOptions(task)} {
  // The searches of a mesh are not among the grid's, and are stood in for as Theta* is.
  const bool needsMesh = task["algorithm"].text() != nameOf(search_.options.algorithm);
  if (needsMesh) search_.options.algorithm = Algorithm::theta;
  traits_ = {.isFreeBody = true, .keepsTimetable = true};
}

Request<Next> GraphGo::think(Stage& stage, Agent& self) {
  if (footing_.refresh(stage)) {
    path_ = {};
    leastCost_ = infinity;
    search_ = {.options = search_.options};
    const NodeId goal = footing_.nodeCalled(goal_);
    if (goal == noNode) co_return Next::finish(Outcome::noPath, say("No path: there is no node {}.", goal_));
    co_await plan(stage, self, goal);
  }
  co_return stage.now() < self.plan.endTime() ? Next::at(self.plan.endTime()) : finish(stage);
}

Request<> GraphGo::plan(Stage& stage, Agent& self, NodeId goal) {
  const Graph& graph = *footing_.graph();
  const GraphEntry entry = footing_.entryOf(stage, self);
  GraphFinder finder(graph);
  finder.begin(entry.node, goal, {.algorithm = Algorithm::dijkstra});
  co_await finder;
  leastCost_ = finder.result().cost;
  finder.begin(entry.node, goal, search_.options);
  co_await finder;
  path_ = finder.result();
  algorithmUsed_ = finder.algorithmUsed();
  search_ = {.graph = footing_.graph(), .from = entry.node, .to = goal, .options = search_.options};
  Stage::countSearch(self, path_.expanded);

  const Waypoint here{stage.positionOf(self), stage.now()};
  stage.follow(self, Route(timeGraphWalk(graph, here, entry, path_.nodes, self.speed)));
  self.announced = true;
  traits_.destination = nearestCell(placeOf(graph, goal));
  if (!path_.nodes.empty()) announce(stage, self, entry);
  co_return {};
}

void GraphGo::announce(Stage& stage, Agent& self, GraphEntry entry) const {
  constexpr std::size_t mostNamed = 8;
  Value ids = Value::list();
  std::string names;
  for (const NodeId node : path_.nodes) {
    ids.push(footing_.idOf(node));
    names += (names.empty() ? "" : " → ") + footing_.idOf(node);
  }
  if (path_.nodes.size() > mostNamed) names = say("a path of {} nodes", path_.nodes.size());
  const std::string opening =
      entry.time > stage.now() ? say("Goes on to {}, and then takes", footing_.idOf(entry.node)) : "Takes";
  std::string why =
      say("{} {}, which costs {}, and arrives at {} s.", opening, names, path_.cost, self.plan.endTime());
  if (path_.status == PathStatus::partial) why += say(" No edges lead to {} itself.", goal_);
  if (search_.options.algorithm > Algorithm::astar) why += " Its search needs a grid, so A* stood in.";
  stage.explain(self, "plan", why, Value::record({{"path", ids}, {"cost", path_.cost}}));
}

Next GraphGo::finish(const Stage& stage) const {
  if (path_.status == PathStatus::found) {
    return Next::finish(Outcome::arrived, say("Arrives at {} at {} s.", goal_, stage.now()));
  }
  const NodeId last = path_.nodes.empty() ? search_.from : path_.nodes.back();
  return Next::finish(Outcome::noPath,
                      say("No path: no edges lead from {} to {}.", footing_.idOf(last), goal_));
}

void GraphGo::draw(const Stage& stage, const Agent& self, Overlay& overlay) const {
  if (self.running()) overlay.add(Form::line, Role::path, "Path", pointsAhead(self.plan, stage.now()));
  if (search_.graph) overlay.add(Form::markers, Role::goal, "Goal", {placeOf(*search_.graph, search_.to)});
}

Request<std::optional<Score>> GraphGo::score(const Stage& /*stage*/, const Agent& self) const {
  Score score{.method = nameOf(algorithmUsed_), .measure = "cost", .best = leastCost_};
  if (path_.status != PathStatus::found) {
    score.verdict = self.why;
    return std::optional(score);
  }
  score.value = path_.cost;
  const std::string& from = footing_.idOf(search_.from);
  score.verdict = path_.cost <= leastCost_ + 1e-9
                      ? say("The cheapest way on the graph from {}.", from)
                      : say("Costs {} more than the cheapest way from {}.", path_.cost - leastCost_, from);
  return std::optional(score);
}

}  // namespace headoff
