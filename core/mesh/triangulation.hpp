#pragma once

#include <vector>

#include "base/random.hpp"
#include "mesh/predicates.hpp"

namespace headoff::navmesh {

using Loop = std::vector<Vec>;
// Closed loops, which may cross. A point is in the region if they wind anticlockwise round it, on balance.
using Region = std::vector<Loop>;

// Of one mesh, with the points at which walls cross and those that round its corners.
constexpr int mostVertices = 1000000;

// A constrained Delaunay triangulation of a region's loops, in which each triangle knows its winding number.
// Loops are split where they cross or touch. Throws past `mostVertices`.
class Triangulation {
 public:
  // One direction of an edge, with its triangle on its left. The other direction is numbered `edge ^ 1`.
  struct HalfEdge {
    int from;
    int next;
    int loops = 0;    // how many more run this way than the other
    int winding = 0;  // of the triangle
    bool isFixed = false;
  };

  enum class Crossings { split, stop };

  explicit Triangulation(const Region& region, Crossings crossings = Crossings::split);

  // With Crossings::stop, whether it stopped. Then it has no windings.
  bool hasStopped() const { return hasStopped_; }
  const std::vector<HalfEdge>& edges() const { return edges_; }
  Vec startOf(int edge) const { return points_[edges_[edge].from]; }
  Vec endOf(int edge) const { return startOf(edge ^ 1); }

  enum class Fill { positive, odd };
  // The filled part, as loops that do not cross, with no vertex that is not a turn.
  Region outline(Fill fill = Fill::positive) const;

 private:
  struct Constraint {
    int from;
    int to;
    int loops;
  };

  int next(int edge) const { return edges_[edge].next; }
  int previous(int edge) const { return next(next(edge)); }
  int targetOf(int edge) const { return edges_[edge ^ 1].from; }
  int addEdge(int from, int to);
  void link(int first, int second, int third);
  void enclose(const Bounds& bounds);

  std::vector<int> insertAll(const std::vector<Vec>& points);
  int insert(Vec point);
  int locate(Vec point);
  void flip(int edge);
  bool isFlippable(int edge) const;
  void restoreDelaunay();

  void constrain(const Constraint& constraint);
  void walk(const Constraint& constraint, int firstCrossed);
  bool splitsAt(const Constraint& constraint, int vertex);
  void splitAtCrossing(const Constraint& constraint, int edge);
  void flipAway(const Constraint& constraint, std::vector<int> crossed);
  void fix(int edge, int loops);
  Constraint release(int edge);
  void findWindings();

  std::vector<Vec> points_;
  std::vector<int> leaving_;  // an edge from each vertex
  std::vector<HalfEdge> edges_;
  std::vector<Constraint> pending_;
  std::vector<int> suspects_;  // edges that may not be Delaunay
  Crossings crossings_;
  bool hasStopped_ = false;
  double tolerance_ = 0;
  int recent_ = 0;
  Random random_;
};

// Throws when a mesh would have more than `mostVertices`.
void checkVertexCount(std::size_t count);

}  // namespace headoff::navmesh
