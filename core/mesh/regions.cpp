#include "mesh/regions.hpp"

#include "base/error.hpp"

namespace headoff::navmesh {
namespace {

std::string itemOf(const char* list, std::size_t index) { return list + ('[' + std::to_string(index)) + ']'; }

// Anticlockwise, without repeated or collinear points.
Region simplePolygon(const Loop& loop, const std::string& field) {
  for (const Vec point : loop) checkPosition(point, field);
  const Triangulation alone({loop}, Triangulation::Crossings::stop);
  int least = 0;
  int most = 0;
  for (const Triangulation::HalfEdge& edge : alone.edges()) {
    least = std::min(least, edge.winding);
    most = std::max(most, edge.winding);
  }
  if (alone.hasStopped() || most - least > 1) refuse(field, "crosses itself.");
  return alone.outline(Triangulation::Fill::odd);
}

void checkConvex(const Region& polygon, const std::string& field) {
  // Exported levels are often rounded, which dents their straight edges.
  constexpr double deepestDent = 1e-4;
  for (const Loop& loop : polygon) {
    for (std::size_t index = 0; index < loop.size(); ++index) {
      const Vec at = loop[(index + 1) % loop.size()];
      const Vec arriving = unit(at - loop[index]);
      const Vec leaving = unit(loop[(index + 2) % loop.size()] - at);
      if (polygon.size() > 1 || cross(arriving, leaving) < -deepestDent) refuse(field, "is not convex.");
    }
  }
}

void subtract(Region& region, const Region& part) {
  for (const Loop& loop : part) region.emplace_back(loop.rbegin(), loop.rend());
}

// Where the two lines meet that touch a unit circle at these points.
Vec mitreOf(Vec normal, Vec nextNormal) { return (normal + nextNormal) / (1 + dot(normal, nextNormal)); }

// Goes clockwise by tangents, so it is never nearer than the radius, nor more than 2% farther.
void addArc(Loop& loop, Vec centre, double radius, Vec normal, Vec lastNormal) {
  constexpr double cosineOfWidestStep = 0.9238;  // 22.5°
  if (dot(normal, lastNormal) >= cosineOfWidestStep) {
    loop.push_back(centre + mitreOf(normal, lastNormal) * radius);
    return;
  }
  const Vec halfway = unit(leftOf(lastNormal - normal));
  addArc(loop, centre, radius, normal, halfway);
  addArc(loop, centre, radius, halfway, lastNormal);
}

// Where the moved walls overlap, they wind the wrong way and so fall outside (Chen and McMains, 2005).
Loop offsetLoop(const Loop& loop, double radius) {
  Loop moved;
  for (std::size_t index = 0; index < loop.size(); ++index) {
    const Vec before = loop[index];
    const Vec at = loop[(index + 1) % loop.size()];
    const Vec after = loop[(index + 2) % loop.size()];
    const Vec normal = leftOf(unit(at - before));
    const Vec nextNormal = leftOf(unit(after - at));
    const double room = std::min(distance(before, at), distance(at, after)) / 2;
    const double cosine = dot(normal, nextNormal);
    if (orientation(before, at, after) < 0) {
      addArc(moved, at, radius, normal, nextNormal);
    } else if (cosine >= 0 && radius * cross(normal, nextNormal) < room * (1 + cosine)) {
      moved.push_back(at + mitreOf(normal, nextNormal) * radius);
    } else {
      for (const Vec offset : {normal, Vec{}, nextNormal}) moved.push_back(at + offset * radius);
    }
  }
  return moved;
}

// Follows the edge of a map's open cells, and keeps them on its left.
class CellTracer {
 public:
  CellTracer(int width, int height, const std::function<bool(Cell)>& isOpen)
      : pitch_(width + 2), cells_(static_cast<std::size_t>(pitch_) * (height + 2)) {
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) stateOf({x, y}) = isOpen({x, y}) ? State::open : State::closed;
    }
  }

  // Every loop passes some open cell in the direction of +x.
  bool startsLoop(Cell cell) { return stateOf(cell) == State::open && !isOpen(cell - Cell{0, 1}); }

  Loop trace(Cell start) {
    constexpr Cell firstHeading{1, 0};
    Loop loop;
    Cell cell = start;
    Cell heading = firstHeading;
    do {
      if (heading == firstHeading) stateOf(cell) = State::traced;
      const Cell right{heading.y, -heading.x};
      const Vec corner = cell.centre() + (heading + right).centre() / 2;
      if (!isOpen(cell + heading)) {
        loop.push_back(corner);
        heading = Cell{} - right;
      } else if (isOpen(cell + heading + right)) {
        loop.push_back(corner);
        cell = cell + heading + right;
        heading = right;
      } else {
        cell = cell + heading;
      }
    } while (cell != start || heading != firstHeading);
    return loop;
  }

 private:
  enum class State : char { closed, open, traced };

  State& stateOf(Cell cell) { return cells_[(cell.y + 1) * pitch_ + cell.x + 1]; }
  bool isOpen(Cell cell) { return stateOf(cell) != State::closed; }

  int pitch_;
  std::vector<State> cells_;
};

}  // namespace

void checkPosition(Vec position, const std::string& field) {
  if (!std::isfinite(position.x) || !std::isfinite(position.y)) refuse(field, "must hold finite numbers.");
  if (std::max(std::abs(position.x), std::abs(position.y)) > farthestCoordinate) {
    refuseOverLimit(field, "must lie within 1,000,000,000 of the origin.");
  }
}

Region regionOf(const ConvexPolygons& input) {
  std::size_t corners = 0;
  for (const std::vector<int>& polygon : input.polygons) corners += polygon.size();
  checkVertexCount(corners);
  Region covered;
  for (std::size_t index = 0; index < input.polygons.size(); ++index) {
    const std::string field = itemOf("polygons", index);
    Loop loop;
    for (const int vertex : input.polygons[index]) {
      if (vertex < 0 || vertex >= input.vertices.size()) refuse(field, "names a vertex that does not exist.");
      loop.push_back(input.vertices[vertex]);
    }
    if (loop.size() < 3) refuse(field, "needs at least 3 vertices.");
    const Region polygon = simplePolygon(loop, field);
    checkConvex(polygon, field);
    for (const Loop& part : polygon) covered.push_back(part);
  }
  return Triangulation(covered).outline();
}

Region regionOf(const Loop& outline, const std::vector<Loop>& obstacles) {
  std::size_t corners = outline.size();
  for (const Loop& obstacle : obstacles) corners += obstacle.size();
  checkVertexCount(corners);
  const auto solidPolygon = [](const Loop& loop, const std::string& field) {
    Region polygon = simplePolygon(loop, field);
    if (polygon.empty()) refuse(field, "has no area: it needs 3 points that are not in line.");
    return polygon;
  };
  Region region = solidPolygon(outline, "outline");
  for (std::size_t index = 0; index < obstacles.size(); ++index) {
    subtract(region, solidPolygon(obstacles[index], itemOf("obstacles", index)));
  }
  return region;
}

Region regionOf(int width, int height, const std::function<bool(Cell)>& isOpen) {
  CellTracer tracer(width, height, isOpen);
  Region region;
  std::size_t corners = 0;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      if (!tracer.startsLoop({x, y})) continue;
      region.push_back(tracer.trace({x, y}));
      checkVertexCount(corners += region.back().size());
    }
  }
  return region;
}

void cutOut(Region& region, const Loop& polygon) {
  subtract(region, Triangulation({polygon}).outline(Triangulation::Fill::odd));
}

Loop loopAround(Vec centre, double radius) {
  Loop loop;
  for (const double side : {1, -1}) addArc(loop, centre, radius, {side, 0}, {-side, 0});
  return loop;
}

Region shrunk(const Region& region, double radius) {
  if (!(radius >= 0 && radius <= farthestCoordinate)) refuse("radius", "must be from 0 to 1,000,000,000.");
  if (radius == 0) return region;
  const Region walls = Triangulation(region).outline();
  Bounds bounds;
  for (const Loop& loop : walls) {
    for (const Vec point : loop) bounds.add(point);
  }
  Region moved;
  if (2 * radius >= bounds.size()) return moved;
  for (const Loop& loop : walls) moved.push_back(offsetLoop(loop, radius));
  return moved;
}

}  // namespace headoff::navmesh
