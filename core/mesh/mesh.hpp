#pragma once

#include <vector>

#include "mesh/triangulation.hpp"

namespace headoff::navmesh {

constexpr int none = -1;

// An edge of one polygon, which is on its left.
struct Side {
  Vec from;
  double length;
  int next;
  int previous;
  int polygon;
  int twin = none;            // the same edge in the neighbour; none at a wall
  int corner = none;          // at `from`
  bool opensDeadEnd = false;  // it is its polygon's exit
};

struct Polygon {
  int firstSide;
  int component = none;
  // In a dead end, the side that leads out. No shortest path enters a dead end unless it ends there.
  int exit = none;
};

// A vertex round which a path can turn. Where two walls meet at a point, each side of them has its own.
struct Corner {
  Vec at;
  Vec before;  // the wall runs from here, through the corner, to `after`
  Vec after;
  int wallIn;  // the sides that lie along those two walls
  int wallOut;
};

// A position on a mesh, and all the polygons that hold it: none if it is off the mesh.
struct Place {
  Vec at;
  std::vector<int> polygons;
};

// A region cut into convex polygons. It never changes.
class Mesh {
 public:
  explicit Mesh(const Region& region);

  const std::vector<Side>& sides() const { return sides_; }
  const std::vector<Polygon>& polygons() const { return polygons_; }
  const std::vector<Corner>& corners() const { return corners_; }
  Vec endOf(int side) const { return sides_[sides_[side].next].from; }
  // A polygon's sides are numbered in order, from its first up to this.
  int sidesEnd(int polygon) const {
    return polygon + 1 < polygons_.size() ? polygons_[polygon + 1].firstSide
                                          : static_cast<int>(sides_.size());
  }
  Bounds bounds() const { return boxes_[1]; }
  // A position that misses the mesh by no more than this counts as on it.
  double tolerance() const { return tolerance_; }

  bool holds(int polygon, Vec point) const;
  // A position that is off the mesh only by rounding is moved onto it.
  Place locate(Vec point) const;
  // Off the mesh only when that is empty.
  Place nearest(Vec point) const { return nearestWithin(point, infinity); }
  // At least those that the segment touches, within the tolerance.
  std::vector<int> polygonsAlong(Vec from, Vec to) const;

 private:
  struct Nearest {
    Vec at;
    double distance;
    int polygon = none;
  };

  void addPolygons(const Triangulation& triangles);
  void findCorners();
  void findComponents();
  void findDeadEnds();
  void buildIndex();
  void gatherAlong(int box, Vec from, Vec to, std::vector<int>& polygons) const;
  void improve(int box, Vec point, Nearest& best) const;
  Place nearestWithin(Vec point, double range) const;
  Place placeOf(Vec point) const;

  std::vector<Side> sides_;
  std::vector<Polygon> polygons_;
  std::vector<Corner> corners_;
  // A binary tree: box n holds 2n and 2n + 1, and the second half are the polygons' own.
  std::vector<Bounds> boxes_;
  double tolerance_ = 0;
};

}  // namespace headoff::navmesh
