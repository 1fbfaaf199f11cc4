#pragma once

#include <optional>
#include <string>

#include "pursuit/graph_catch.hpp"
#include "tasks/graph/graph_aim.hpp"

namespace headoff {

// The `chase` task, for a pursuer that keeps to the graph.
class GraphChase : public Cloneable<GraphChase, Behaviour> {
 public:
  explicit GraphChase(const Value& task);

  Request<Next> think(Stage& stage, Agent& self) override;

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override;
  Request<std::optional<Score>> score(const Stage& stage, const Agent& self) const override;
  LatestSearch latestSearch(const Stage& /*stage*/) const override { return search_; }

 private:
  struct Meeting {
    Vec at;
    double ownTime = infinity;
    double targetTime = infinity;
  };

  Request<> findEarliestCatch(Stage& stage, Agent& self, const Agent& target);
  void takeEarliestCatch(Stage& stage, Agent& self, const Agent& target, GraphCatchSearch& search);
  Request<Next> headForNode(Stage& stage, Agent& self, const Agent& target, NodeRule rule);
  std::string verdict(const Agent& self) const;

  std::string method_;
  std::optional<NodeRule> rule_;  // without one, it plans the earliest catch
  GraphFooting footing_;
  LatestSearch search_;
  int routeVersion_ = -1;
  NodeId aim_ = noNode;
  std::optional<Meeting> meeting_;

  double began_ = infinity;
  double judgedFrom_ = 0;  // the start, or the latest edit of the graph or the target's route
  double best_ = infinity;
};

}  // namespace headoff
