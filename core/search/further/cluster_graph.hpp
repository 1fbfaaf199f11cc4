#pragma once

#include <map>
#include <optional>
#include <vector>

#include "search/further/grid_problem.hpp"
#include "space/cell_box.hpp"

namespace headoff {

// A square of the map, as HPA* knows it.
struct Cluster {
  struct Crossing {
    NodeId to;
    double cost;
  };
  struct Entrance {
    std::vector<Crossing> crossings;  // none where the border can only be crossed inwards
    std::vector<double> costs;        // within the cluster, to each entrance in order; empty until measured
  };

  CellBox box;
  std::map<NodeId, Entrance> entrances;
};

// HPA*'s abstract graph. A cluster is worked out when first asked for, and kept until an edit comes near it.
// Every crossing of a border can be replaced by one between entrances, so no path is lost.
class ClusterGraph {
 public:
  // Call it before each search. It drops whatever does not hold for that problem.
  void suit(const GridProblem& problem);
  CellBox boxAround(const GridProblem& problem, Cell cell) const;
  Cluster& clusterAround(const GridProblem& problem, Cell cell);

 private:
  void dropNear(const GridProblem& problem, Cell edited);

  std::map<NodeId, Cluster> clusters_;  // by their top-left cell
  std::size_t costsHeld_ = 0;           // at most
  SearchOptions unit_;
  std::optional<std::uint64_t> stamp_;
};

}  // namespace headoff
