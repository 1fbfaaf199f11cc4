#include "mesh/triangulation.hpp"

#include <array>
#include <bit>

#include "base/error.hpp"

namespace headoff::navmesh {
namespace {

// Whether d is inside the circle through the anticlockwise a, b and c, by more than rounding could explain.
bool isClearlyInCircle(Vec a, Vec b, Vec c, Vec d) {
  const Vec p = a - d;
  const Vec q = b - d;
  const Vec r = c - d;
  const double size = dot(p, p) + dot(q, q) + dot(r, r);
  return dot(p, p) * cross(q, r) + dot(q, q) * cross(r, p) + dot(r, r) * cross(p, q) > 2e-15 * size * size;
}

bool areOpposite(double a, double b) { return (a < 0 && b > 0) || (a > 0 && b < 0); }

}  // namespace

void checkVertexCount(std::size_t count) {
  if (count > mostVertices) refuseOverLimit("mesh", "would have more than 1,000,000 vertices.");
}

Triangulation::Triangulation(const Region& region, Crossings crossings) : crossings_(crossings) {
  std::vector<Vec> points;
  for (const Loop& loop : region) {
    for (const Vec point : loop) points.push_back(point);
  }
  checkVertexCount(points.size());
  if (points.empty()) return;
  Bounds bounds;
  for (const Vec point : points) bounds.add(point);
  enclose(bounds);
  const std::vector<int> vertices = insertAll(points);

  // Laying a wall goes round its start, so the hub of a fan must be the end.
  std::vector<int> uses(points_.size());
  for (const int vertex : vertices) ++uses[vertex];
  std::size_t first = 0;
  for (const Loop& loop : region) {
    for (std::size_t index = 0; index < loop.size(); ++index) {
      const int from = vertices[first + index];
      const int to = vertices[first + (index + 1) % loop.size()];
      pending_.push_back(uses[from] > uses[to] ? Constraint{to, from, -1} : Constraint{from, to, 1});
    }
    first += loop.size();
  }
  // Walls that all but coincide can reroute each other without end.
  for (int patience = 32 * mostVertices; !pending_.empty() && !hasStopped_; --patience) {
    if (patience == 0) refuseOverLimit("mesh", "has too many walls that cross or nearly coincide.");
    const Constraint constraint = pending_.back();
    pending_.pop_back();
    if (constraint.from != constraint.to) constrain(constraint);
  }
  if (!hasStopped_) findWindings();
}

int Triangulation::addEdge(int from, int to) {
  const int edge = static_cast<int>(edges_.size());
  edges_.push_back({from, edge});
  edges_.push_back({to, edge});
  return edge;
}

void Triangulation::link(int first, int second, int third) {
  edges_[first].next = second;
  edges_[second].next = third;
  edges_[third].next = first;
}

// Starts with one triangle round everything. Edge 1 faces the outside.
void Triangulation::enclose(const Bounds& bounds) {
  tolerance_ = bounds.tolerance();
  const double margin = 4 * bounds.size() + 1000 * tolerance_;
  const Vec corner = bounds.least - Vec{margin, margin};
  points_ = {corner, corner + Vec{4 * margin, 0}, corner + Vec{0, 4 * margin}};
  for (int vertex = 0; vertex < 3; ++vertex) {
    leaving_.push_back(addEdge(vertex, (vertex + 1) % 3));
    fix(leaving_.back(), 0);
  }
  link(0, 2, 4);
  link(5, 3, 1);
}

// In rounds of growing size, each along a curve: that keeps both walks and flips few (Amenta and others,
// 2003).
std::vector<int> Triangulation::insertAll(const std::vector<Vec>& points) {
  constexpr int bitsPerRound = 3;
  const std::vector<int> order = hilbertOrder(points);
  std::vector<int> vertices(points.size(), -1);
  for (int bits = std::countr_zero(std::bit_floor(points.size())) / bitsPerRound * bitsPerRound; bits >= 0;
       bits -= bitsPerRound) {
    for (const int index : order) {
      const bool isDue = std::countr_zero(scramble(index + 1)) >= bits;
      if (isDue && vertices[index] < 0) vertices[index] = insert(points[index]);
    }
  }
  return vertices;
}

// An edge of the triangle that holds the point. A walk that never varies can circle among constrained edges.
int Triangulation::locate(Vec point) {
  int edge = recent_;
  for (int passed = 0; passed < 3;) {
    if (orientation(startOf(edge), endOf(edge), point) >= 0) {
      edge = next(edge);
      ++passed;
    } else {
      edge = random_.below(2) == 0 ? next(edge ^ 1) : previous(edge ^ 1);
      passed = 0;
    }
  }
  return recent_ = edge;
}

int Triangulation::insert(Vec point) {
  const int found = locate(point);
  const std::array<int, 3> rim{found, next(found), previous(found)};
  for (const int edge : rim) {
    const Vec offset = startOf(edge) - point;
    if (dot(offset, offset) <= tolerance_ * tolerance_) return edges_[edge].from;
  }
  checkVertexCount(points_.size() - 2);
  const int vertex = static_cast<int>(points_.size());
  points_.push_back(point);
  std::array<int, 3> spokes{};
  for (int index = 0; index < 3; ++index) spokes[index] = addEdge(vertex, edges_[rim[index]].from);
  leaving_.push_back(spokes[0]);
  for (int index = 0; index < 3; ++index) link(spokes[index], rim[index], spokes[(index + 1) % 3] ^ 1);
  for (const int edge : rim) {
    if (orientation(startOf(edge), endOf(edge), point) != 0) {
      suspects_.push_back(edge);
      continue;
    }
    if (edges_[edge].isFixed) pending_.push_back(release(edge));
    flip(edge);
  }
  restoreDelaunay();
  return vertex;
}

// Makes the edge the other diagonal of its two triangles.
void Triangulation::flip(int edge) {
  const int twin = edge ^ 1;
  const std::array<int, 4> rim{next(edge), previous(edge), next(twin), previous(twin)};
  leaving_[edges_[edge].from] = rim[2];
  leaving_[edges_[twin].from] = rim[0];
  edges_[edge].from = edges_[rim[3]].from;
  edges_[twin].from = edges_[rim[1]].from;
  link(edge, rim[1], rim[2]);
  link(twin, rim[3], rim[0]);
  for (const int side : rim) suspects_.push_back(side);
}

bool Triangulation::isFlippable(int edge) const {
  const Vec left = endOf(next(edge));
  const Vec right = endOf(next(edge ^ 1));
  return areOpposite(orientation(left, right, startOf(edge)), orientation(left, right, endOf(edge)));
}

void Triangulation::restoreDelaunay() {
  while (!suspects_.empty()) {
    const int edge = suspects_.back();
    suspects_.pop_back();
    if (edges_[edge].isFixed) continue;
    if (isClearlyInCircle(startOf(edge), endOf(edge), endOf(next(edge)), endOf(next(edge ^ 1)))) flip(edge);
  }
}

void Triangulation::fix(int edge, int loops) {
  edges_[edge].loops += loops;
  edges_[edge ^ 1].loops -= loops;
  edges_[edge].isFixed = edges_[edge ^ 1].isFixed = true;
}

Triangulation::Constraint Triangulation::release(int edge) {
  const Constraint held{edges_[edge].from, targetOf(edge), edges_[edge].loops};
  fix(edge, -held.loops);
  edges_[edge].isFixed = edges_[edge ^ 1].isFixed = false;
  return held;
}

// A wall that passes within the tolerance of a vertex goes through it, so that rounding leaves no crack.
bool Triangulation::splitsAt(const Constraint& constraint, int vertex) {
  const Vec along = points_[constraint.to] - points_[constraint.from];
  const Vec fromStart = points_[vertex] - points_[constraint.from];
  const Vec toEnd = points_[constraint.to] - points_[vertex];
  const double area = cross(along, fromStart);
  if (area * area > tolerance_ * tolerance_ * dot(along, along) || dot(fromStart, toEnd) <= 0) return false;
  pending_.push_back({constraint.from, vertex, constraint.loops});
  pending_.push_back({vertex, constraint.to, constraint.loops});
  return true;
}

void Triangulation::constrain(const Constraint& constraint) {
  const Vec from = points_[constraint.from];
  const Vec to = points_[constraint.to];
  const int first = leaving_[constraint.from];
  int direct = -1;
  int crossed = -1;
  int edge = first;
  do {
    if (targetOf(edge) == constraint.to) {
      direct = edge;
    } else if (splitsAt(constraint, targetOf(edge))) {
      return;
    } else if (orientation(from, to, endOf(edge)) < 0 && orientation(from, to, endOf(next(edge))) > 0) {
      crossed = next(edge);
    }
    edge = previous(edge) ^ 1;
  } while (edge != first);
  if (direct >= 0) {
    fix(direct, constraint.loops);
  } else {
    walk(constraint, crossed);
  }
}

// Each crossed edge runs from the constraint's right to its left.
void Triangulation::walk(const Constraint& constraint, int firstCrossed) {
  std::vector<int> crossed;
  for (int edge = firstCrossed;;) {
    if (edges_[edge].isFixed) return splitAtCrossing(constraint, edge);
    crossed.push_back(edge);
    const int apex = targetOf(next(edge ^ 1));
    if (apex == constraint.to) return flipAway(constraint, std::move(crossed));
    if (splitsAt(constraint, apex)) return;
    const bool isLeft = orientation(points_[constraint.from], points_[constraint.to], points_[apex]) > 0;
    edge = isLeft ? next(edge ^ 1) : previous(edge ^ 1);
  }
}

// The rounded crossing lies on neither wall, so both are laid again through it.
void Triangulation::splitAtCrossing(const Constraint& constraint, int edge) {
  if (crossings_ == Crossings::stop) {
    hasStopped_ = true;
    return;
  }
  const Vec from = points_[constraint.from];
  const Vec to = points_[constraint.to];
  const double right = -orientation(from, to, startOf(edge));
  const double left = orientation(from, to, endOf(edge));
  Vec crossing = startOf(edge) + (endOf(edge) - startOf(edge)) * (right / (right + left));
  if (from.x == to.x) crossing.x = from.x;
  if (from.y == to.y) crossing.y = from.y;
  const Constraint other = release(edge);
  recent_ = edge;
  const int vertex = insert(crossing);
  for (const Constraint& wall : {constraint, other}) {
    pending_.push_back({vertex, wall.to, wall.loops});
    pending_.push_back({wall.from, vertex, wall.loops});
  }
}

// Sloan's method (1993): one of the crossed edges can always be flipped.
void Triangulation::flipAway(const Constraint& constraint, std::vector<int> crossed) {
  const Vec from = points_[constraint.from];
  const Vec to = points_[constraint.to];
  while (!crossed.empty()) {
    std::erase_if(crossed, [&](int edge) {
      if (!isFlippable(edge)) return false;
      flip(edge);
      if (startOf(edge) == from && endOf(edge) == to) fix(edge, constraint.loops);
      if (startOf(edge) == to && endOf(edge) == from) fix(edge, -constraint.loops);
      suspects_.push_back(edge);
      return !areOpposite(orientation(from, to, startOf(edge)), orientation(from, to, endOf(edge)));
    });
  }
  restoreDelaunay();
}

void Triangulation::findWindings() {
  std::vector<char> isKnown(edges_.size());
  for (std::vector<int> entries{1}; !entries.empty();) {
    const int entry = entries.back();
    entries.pop_back();
    if (isKnown[entry]) continue;
    const int winding = edges_[entry ^ 1].winding + edges_[entry].loops;
    for (const int edge : {entry, next(entry), previous(entry)}) {
      edges_[edge].winding = winding;
      isKnown[edge] = 1;
      if (!isKnown[edge ^ 1]) entries.push_back(edge ^ 1);
    }
  }
}

Region Triangulation::outline(Fill fill) const {
  const auto isFilled = [&](int edge) {
    return fill == Fill::odd ? edges_[edge].winding % 2 != 0 : edges_[edge].winding > 0;
  };
  Region region;
  std::vector<char> isTraced(edges_.size());
  for (int first = 0; first < edges_.size(); ++first) {
    if (isTraced[first] || !isFilled(first) || isFilled(first ^ 1)) continue;
    Loop& loop = region.emplace_back();
    for (int edge = first; !isTraced[edge];) {
      isTraced[edge] = 1;
      int following = next(edge);
      while (isFilled(following ^ 1)) following = next(following ^ 1);
      if (orientation(startOf(edge), endOf(edge), endOf(following)) != 0) loop.push_back(endOf(edge));
      edge = following;
    }
  }
  return region;
}

}  // namespace headoff::navmesh
