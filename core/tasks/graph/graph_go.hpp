#pragma once

#include <string>

#include "tasks/graph/graph_footing.hpp"

namespace headoff {

// The `go` task, when its goal is a node.
class GraphGo : public Cloneable<GraphGo, Behaviour> {
 public:
  explicit GraphGo(const Value& task);

  Request<Next> think(Stage& stage, Agent& self) override;
  // It yields to nobody, and its pursuers need its plan.
  Turn turn() const override { return Turn::scripted; }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override;
  Request<std::optional<Score>> score(const Stage& stage, const Agent& self) const override;
  LatestSearch latestSearch(const Stage& /*stage*/) const override { return search_; }

 private:
  Request<> plan(Stage& stage, Agent& self, NodeId goal);
  void announce(Stage& stage, Agent& self, GraphEntry entry) const;
  Next finish(const Stage& stage) const;

  std::string goal_;
  GraphFooting footing_;
  LatestSearch search_;
  Algorithm algorithmUsed_ = Algorithm::astar;
  GraphPath path_;
  double leastCost_ = infinity;
};

}  // namespace headoff
