#pragma once

#include <span>
#include <vector>

#include "search/prepared/contraction.hpp"
#include "search/prepared/cost_table.hpp"

namespace headoff::prepared {

// A contracted graph, laid out for searching. Some cheapest path between any two corners climbs to ever later
// ones, crosses the core, and comes down. The climbs are short, and a table holds the costs across the core.
class Hierarchy {
 public:
  Hierarchy(CornerGraph graph, Contracted contracted);

  // The corners on a cheapest path between two cells, given the edges from each into the graph.
  // None when there is no path.
  std::vector<Place> find(std::span<const Edge> fromStart, std::span<const Edge> fromGoal);
  // How many corners the last search visited.
  std::int64_t visited() const {
    return static_cast<std::int64_t>(up_.visited.size() + down_.visited.size());
  }
  std::size_t bytes() const;

 private:
  // Here corners go by their rank in the order of contraction.
  struct Node {
    Corner corner;
    int firstEdge;
    MoveSet waysIn;  // a path that came by any other move cannot go on by one of its edges and be taut
  };
  struct Label {
    double cost = infinity;
    NodeId parent = noNode;
    std::uint32_t edge : 24 = 0;    // the parent's, by which it was reached
    std::uint32_t returns : 8 = 0;  // of that edge, or of an entrance
  };
  // A corner at which a cheapest path may enter the core.
  struct Gate {
    double cost;
    NodeId inCore;  // its number there
  };
  struct Climb {
    std::vector<Label> labels;
    std::vector<NodeId> visited;
    std::vector<Gate> gates;
  };
  // Where the two climbs end.
  struct Crossing {
    double cost = infinity;
    NodeId from = noNode;
    NodeId to = noNode;
  };

  std::span<const Edge> edgesOf(NodeId node) const {
    return {edges_.data() + nodes_[node].firstEdge, edges_.data() + nodes_[node + 1].firstEdge};
  }
  void climb(std::span<const Edge> entrances, Climb& climb);
  bool mayGoOn(NodeId node, const Label& label) const { return (label.returns & ~nodes_[node].waysIn) == 0; }
  void climbFrom(NodeId node, Climb& climb);
  void visit(NodeId node, Climb& climb);
  NodeId takeLowest();
  void findGates(Climb& climb);
  Crossing cheapestCrossing() const;
  void descend(const Climb& climb, NodeId node, std::vector<Place>& places) const;
  void cross(NodeId from, NodeId to, std::vector<Place>& places) const;
  void follow(const Edge& edge, NodeId to, std::vector<Place>& places) const {
    trails_.follow(edge, places.back(), nodes_[to].corner.place, places);
  }

  std::vector<NodeId> ranks_;
  std::vector<Node> nodes_;  // and one more, where the edges end
  std::vector<Edge> edges_;
  Trails trails_;
  NodeId firstOfCore_;
  CostTable core_;

  Climb up_;
  Climb down_;
  std::vector<NodeId> waiting_;
  std::vector<Gate> candidates_;
};

}  // namespace headoff::prepared
