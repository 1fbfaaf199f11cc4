#include "mesh/mesh.hpp"

#include <bit>

#include "base/sort.hpp"

namespace headoff::navmesh {
namespace {

// The triangles of a region, less every edge that no convex corner needs (Hertel and Mehlhorn, 1983).
class MergedFaces {
 public:
  explicit MergedFaces(const Triangulation& triangles)
      : triangles_(triangles), next_(triangles.edges().size(), none), previous_(next_) {
    std::vector<std::uint64_t> inner;
    for (int edge = 0; edge < next_.size(); ++edge) {
      if (triangles.edges()[edge].winding <= 0) continue;
      join(edge, triangles.edges()[edge].next);
      if (edge % 2 == 0 || !has(edge ^ 1)) continue;
      // The leading bits of a positive number sort as it does.
      const auto size =
          std::bit_cast<std::uint64_t>(distance(triangles.startOf(edge), triangles.endOf(edge)));
      inner.push_back(~size >> 32 << 32 | edge);
    }
    sortAll(inner);
    for (const std::uint64_t longestFirst : inner) removeIfSpare(static_cast<int>(longestFirst & UINT32_MAX));
  }

  bool has(int edge) const { return next_[edge] != none; }
  int next(int edge) const { return next_[edge]; }

 private:
  void join(int edge, int following) {
    next_[edge] = following;
    previous_[following] = edge;
  }

  bool startStaysConvex(int edge) const {
    const Vec before = triangles_.startOf(previous_[edge]);
    return orientation(before, triangles_.startOf(edge), triangles_.endOf(next_[edge ^ 1])) >= 0 &&
           previous_[edge] != (next_[edge ^ 1] ^ 1);
  }

  void removeIfSpare(int edge) {
    if (!startStaysConvex(edge) || !startStaysConvex(edge ^ 1)) return;
    join(previous_[edge], next_[edge ^ 1]);
    join(previous_[edge ^ 1], next_[edge]);
    next_[edge] = next_[edge ^ 1] = none;
  }

  const Triangulation& triangles_;
  std::vector<int> next_;
  std::vector<int> previous_;
};

}  // namespace

Mesh::Mesh(const Region& region) {
  addPolygons(Triangulation(region));
  findCorners();
  findComponents();
  findDeadEnds();
  buildIndex();
}

// Along a Hilbert curve, which the index relies on.
void Mesh::addPolygons(const Triangulation& triangles) {
  const MergedFaces faces(triangles);
  std::vector<int> firstEdges;
  std::vector<Vec> centres;
  std::vector<char> isListed(triangles.edges().size());
  for (int first = 0; first < isListed.size(); ++first) {
    if (!faces.has(first) || isListed[first]) continue;
    Bounds bounds;
    for (int edge = first; !isListed[edge]; edge = faces.next(edge)) {
      isListed[edge] = 1;
      bounds.add(triangles.startOf(edge));
    }
    firstEdges.push_back(first);
    centres.push_back((bounds.least + bounds.most) / 2);
  }

  std::vector<int> sideOf(isListed.size(), none);
  for (const int face : hilbertOrder(centres)) {
    const int polygon = static_cast<int>(polygons_.size());
    polygons_.push_back({static_cast<int>(sides_.size())});
    for (int edge = firstEdges[face]; sideOf[edge] == none; edge = faces.next(edge)) {
      const int side = sideOf[edge] = static_cast<int>(sides_.size());
      const int twin = sideOf[edge ^ 1];
      const Vec from = triangles.startOf(edge);
      sides_.push_back({from, distance(from, triangles.endOf(edge)), side + 1, side - 1, polygon, twin});
      if (twin != none) sides_[twin].twin = side;
    }
    sides_.back().next = polygons_.back().firstSide;
    sides_[sides_.back().next].previous = static_cast<int>(sides_.size()) - 1;
  }
}

// A vertex in a straight wall counts too, since a path along that wall is handed on by it.
void Mesh::findCorners() {
  for (int wallIn = 0; wallIn < sides_.size(); ++wallIn) {
    if (sides_[wallIn].twin != none) continue;
    int wallOut = sides_[wallIn].next;
    while (sides_[wallOut].twin != none) wallOut = sides_[sides_[wallOut].twin].next;
    const Corner corner{sides_[wallOut].from, sides_[wallIn].from, endOf(wallOut), wallIn, wallOut};
    if (orientation(corner.before, corner.at, corner.after) > 0) continue;
    for (int arriving = wallIn; arriving != none; arriving = sides_[sides_[arriving].next].twin) {
      sides_[sides_[arriving].next].corner = static_cast<int>(corners_.size());
    }
    corners_.push_back(corner);
  }
}

void Mesh::findComponents() {
  std::vector<int> waiting;
  for (int first = 0; first < polygons_.size(); ++first) {
    for (waiting.push_back(first); !waiting.empty();) {
      const int polygon = waiting.back();
      waiting.pop_back();
      if (polygons_[polygon].component != none) continue;
      polygons_[polygon].component = first;
      for (int side = polygons_[polygon].firstSide; side < sidesEnd(polygon); ++side) {
        if (sides_[side].twin != none) waiting.push_back(sides_[sides_[side].twin].polygon);
      }
    }
  }
}

// Peels off each polygon that has one neighbour left.
void Mesh::findDeadEnds() {
  std::vector<int> neighbours(polygons_.size());
  for (const Side& side : sides_) neighbours[side.polygon] += side.twin != none ? 1 : 0;
  for (int first = 0; first < polygons_.size(); ++first) {
    for (int polygon = first; neighbours[polygon] == 1;) {
      int exit = polygons_[polygon].firstSide;
      while (sides_[exit].twin == none || polygons_[sides_[sides_[exit].twin].polygon].exit != none) ++exit;
      polygons_[polygon].exit = exit;
      sides_[exit].opensDeadEnd = true;
      neighbours[polygon] = 0;
      polygon = sides_[sides_[exit].twin].polygon;
      --neighbours[polygon];
    }
  }
}

}  // namespace headoff::navmesh
