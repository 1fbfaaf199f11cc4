#pragma once

#include <vector>

#include "base/request.hpp"
#include "mesh/mesh_path.hpp"
#include "mesh/view.hpp"
#include "search/best_first.hpp"

namespace headoff::navmesh {

// Polyanya (Cui, Harabor and Grastien, 2017). A node is a root with a cone that it sees whole, or a corner,
// which becomes a root when it is popped. So the kernel's own table keeps the best cost of each root.
// A subclass says what is sought. The mesh must outlive the search.
class ConeSearch {
 public:
  static constexpr NodeId startNode = 0;
  static constexpr NodeId goalNode = 1;

  explicit ConeSearch(const Mesh& mesh)
      : mesh_(mesh),
        shortestTo_(mesh.corners().size() + 1, infinity),
        soughtIn_(mesh.polygons().size()),
        leadsIn_(soughtIn_) {}
  virtual ~ConeSearch() = default;

  bool advance(Budget& budget);

  const Mesh& mesh() const { return mesh_; }
  BestFirst& loop() { return loop_; }
  // The cone of a node, or null for the start, the goal and corners.
  const Cone* coneOf(NodeId node) const;
  // Where a node other than the goal has its root.
  Vec rootOf(NodeId node) const;

 protected:
  // The corner at which a path has turned, and where it came from.
  struct Turn {
    int corner;
    Vec behind;
    double cost;
  };

  // The cost of the best ending in the part of this polygon that the cone holds; infinity for none.
  virtual double costOfEnding(int polygon, const Cone& cone, double rootCost) = 0;
  // Lower bounds of the cost from the root on.
  virtual double estimateFrom(Vec root) const = 0;
  virtual double estimateThrough(const Cone& cone) const = 0;
  // A subclass that knows where a turn leads makes the offers itself, and returns true.
  virtual bool followKnownLines(const Turn& /*turn*/) { return false; }

  // Forgets the last search. Follow it with seekIn() and launch().
  void forget();
  void seekIn(int polygon);
  void launch(const Place& start);
  void offer(NodeId node, double cost) { offers_.push_back({node, cost}); }
  static NodeId nodeOfCorner(int corner) { return goalNode + 1 + corner; }
  // Notes a way to a corner, even one that cannot turn there. False if another is as short.
  [[gnu::always_inline]] bool improves(int corner, double cost) {
    double& shortest = shortestTo_[corner + 1];
    if (cost >= shortest) return false;
    if (shortest == infinity) cornersSeen_.push_back(corner);
    shortest = cost;
    return true;
  }

  bool hasFound() const { return state_ == SearchState::found; }
  std::int64_t expanded() const { return loop_.expanded(); }
  // No way to the goal is shorter than this. The search must have made an expansion.
  double lowerBound() const { return latest_.cost + estimateOf(latest_.node); }
  // Once it has found the goal.
  MeshPath pathBetween(Vec from, Vec to) const;

 private:
  struct Space;
  struct Viewer;
  struct Offer {
    NodeId node;
    double cost;
  };

  NodeId firstConeNode() const { return nodeOfCorner(static_cast<int>(mesh_.corners().size())); }
  double estimateOf(NodeId node) const;
  // Fills `offers_`, and returns the root that they come from.
  NodeId findSuccessors(const Expansion& from);

  const Mesh& mesh_;
  BestFirst loop_;
  SearchState state_ = SearchState::exhausted;
  Place origin_;
  Expansion latest_{};
  std::vector<Cone> cones_;
  std::vector<Offer> offers_;
  std::vector<double> shortestTo_;  // by corner, from `none` on
  std::vector<int> cornersSeen_;
  // For each polygon, the last search that had a goal in it, and in the dead end that it opens.
  std::vector<std::int64_t> soughtIn_;
  std::vector<std::int64_t> leadsIn_;
  std::int64_t searches_ = 0;
};

}  // namespace headoff::navmesh
