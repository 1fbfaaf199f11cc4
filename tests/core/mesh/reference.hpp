#pragma once

// A plain visibility graph among convex obstacles, which shares nothing with the mesh. Each obstacle is grown
// by a hair, so that walls which touch overlap.
#include <algorithm>
#include <vector>

#include "base/random.hpp"
#include "mesh/regions.hpp"

namespace headoff::test {

using navmesh::Loop;

inline Loop rectangle(Vec least, Vec most) { return {least, {most.x, least.y}, most, {least.x, most.y}}; }

inline double distanceToSegment(Vec point, Vec a, Vec b) {
  const double share = a == b ? 0 : std::clamp(dot(point - a, b - a) / dot(b - a, b - a), 0.0, 1.0);
  return distance(point, a + (b - a) * share);
}

inline Loop grown(const Loop& polygon, double margin) {
  Loop result;
  for (std::size_t index = 0; index < polygon.size(); ++index) {
    const Vec at = polygon[(index + 1) % polygon.size()];
    const Vec in = unit(at - polygon[index]);
    const Vec out = unit(polygon[(index + 2) % polygon.size()] - at);
    result.push_back(at + (in - out) * (margin / cross(in, out)));
  }
  return result;
}

inline bool cuts(const Loop& polygon, Vec a, Vec b) {
  double enters = 0;
  double leaves = 1;
  Vec corner = polygon.back();
  for (const Vec next : polygon) {
    const double depthOfA = cross(next - corner, a - corner);
    const double depthOfB = cross(next - corner, b - corner);
    if (depthOfA <= 0 && depthOfB <= 0) return false;
    if (depthOfA < 0) enters = std::max(enters, depthOfA / (depthOfA - depthOfB));
    if (depthOfB < 0) leaves = std::min(leaves, depthOfA / (depthOfA - depthOfB));
    corner = next;
  }
  return enters < leaves;
}

// A rectangular room and its obstacles, which are convex and anticlockwise.
struct Room {
  Vec least;
  Vec most;
  std::vector<Loop> obstacles;
  navmesh::Region region;

  std::vector<Loop> solids() const {
    std::vector<Loop> all = obstacles;
    const Vec far{50, 50};
    all.push_back(rectangle(least - far, {least.x, most.y + 50}));
    all.push_back(rectangle(least - far, {most.x + 50, least.y}));
    all.push_back(rectangle({most.x, least.y - 50}, most + far));
    all.push_back(rectangle({least.x - 50, most.y}, most + far));
    return all;
  }

  double clearance(Vec a, Vec b) const {
    double gap = infinity;
    for (const Loop& solid : solids()) {
      if (cuts(solid, a, b)) return 0;
      Vec corner = solid.back();
      for (const Vec next : solid) {
        gap = std::min({gap, distanceToSegment(a, corner, next), distanceToSegment(b, corner, next),
                        distanceToSegment(corner, a, b)});
        corner = next;
      }
    }
    return gap;
  }

  // Often on an edge or a corner.
  Vec anyPoint(Random& random) const {
    if (!obstacles.empty() && random.chance(0.4)) {
      const Loop& obstacle = obstacles[random.below(static_cast<int>(obstacles.size()))];
      const int side = random.below(static_cast<int>(obstacle.size()));
      return obstacle[side] +
             (obstacle[(side + 1) % obstacle.size()] - obstacle[side]) * (random.below(3) / 3.0);
    }
    const int steps = random.chance(0.5) ? 2 : 997;
    const int x = random.between(0, static_cast<int>(most.x - least.x) * steps);
    const int y = random.between(0, static_cast<int>(most.y - least.y) * steps);
    return least + Cell{x, y}.centre() / steps;
  }
};

inline Room gridRoom(Random& random, int side = 8) {
  const int width = random.between(side - 7, side);
  const int height = random.between(side - 7, side - 1);
  const double share = 0.4 * random.fraction();
  Room room{{-0.5, -0.5}, {width - 0.5, height - 0.5}};
  std::vector<bool> isWall;
  for (int index = 0; index < width * height; ++index) {
    const Vec centre = Cell{index % width, index / width}.centre();
    isWall.push_back(random.chance(share));
    if (isWall.back()) room.obstacles.push_back(rectangle(centre - Vec{0.5, 0.5}, centre + Vec{0.5, 0.5}));
  }
  room.region = navmesh::regionOf(width, height, [&](Cell cell) { return !isWall[cell.y * width + cell.x]; });
  return room;
}

// On a coarse lattice, so that obstacles often touch, share edges and cross at one point. Thirds are rounded.
inline Room polygonRoom(Random& random, int side = 8) {
  Room room{{0, 0}, Cell{side, side}.centre()};
  const int steps = std::vector{1, 1, 3, 1000}[random.below(4)];
  const auto offset = [&](int least, int most) {
    const int x = random.between(least * steps, most * steps);
    return Cell{x, random.between(least * steps, most * steps)}.centre() / steps;
  };
  for (int count = random.between(0, side * side / 6); count > 0; --count) {
    const Vec corner = offset(0, side);
    Vec first = offset(-3, 3);
    Vec second = offset(-2, 2);
    if (std::abs(cross(first, second)) < 0.1) continue;
    if (cross(first, second) < 0) std::swap(first, second);
    room.obstacles.push_back({corner, corner + first, corner + second});
    if (random.chance(0.5))
      room.obstacles.back() = {corner, corner + first, corner + first + second, corner + second};
  }
  room.region = navmesh::regionOf(rectangle(room.least, room.most), room.obstacles);
  return room;
}

inline Room anyRoom(Random& random, int seed) {
  return seed % 2 == 0 ? gridRoom(random) : polygonRoom(random);
}

class VisibilityGraph {
 public:
  static constexpr double hair = 1e-10;
  static constexpr double precision = 1e-5;

  explicit VisibilityGraph(const Room& room, double margin = 0) : true_(room.solids()) {
    for (const Loop& solid : true_) solids_.push_back(grown(solid, margin + hair));
    for (const Loop& solid : true_) {
      for (const Vec corner : grown(solid, margin + 2 * hair)) {
        if (sees(corner, corner)) corners_.push_back(corner);
      }
    }
  }

  // Free points just beside this one, one between each two walls that pass through it.
  std::vector<Vec> standingPoints(Vec point) const {
    if (sees(point, point)) return {point};
    std::vector<Vec> ways{{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (const Loop& solid : true_) {
      for (std::size_t index = 0; index < solid.size(); ++index) {
        const Vec next = solid[(index + 1) % solid.size()];
        if (distanceToSegment(point, solid[index], next) > hair) continue;
        for (const double sign : {1, -1}) ways.push_back(unit(next - solid[index]) * sign);
      }
    }
    std::sort(ways.begin(), ways.end(),
              [](Vec a, Vec b) { return std::atan2(a.y, a.x) < std::atan2(b.y, b.x); });
    std::vector<Vec> points;
    for (std::size_t index = 0; index < ways.size(); ++index) {
      const Vec beside = point + unit(ways[index] + ways[(index + 1) % ways.size()]) * 1e-6;
      if (sees(beside, beside)) points.push_back(beside);
    }
    return points;
  }

  double shortest(Vec from, Vec to) const {
    std::vector<Vec> nodes = standingPoints(from);
    std::vector<double> costs(nodes.size(), 0);
    nodes.insert(nodes.end(), corners_.begin(), corners_.end());
    const std::size_t firstGoal = nodes.size();
    for (const Vec goal : standingPoints(to)) nodes.push_back(goal);
    costs.resize(nodes.size(), infinity);
    std::vector<bool> isDone(nodes.size());
    while (true) {
      int best = -1;
      for (int node = 0; node < nodes.size(); ++node) {
        if (!isDone[node] && costs[node] < (best < 0 ? infinity : costs[best])) best = node;
      }
      if (best < 0) return infinity;
      if (best >= firstGoal) return costs[best];
      isDone[best] = true;
      for (int node = 0; node < nodes.size(); ++node) {
        const double cost = costs[best] + distance(nodes[best], nodes[node]);
        if (cost < costs[node] && sees(nodes[best], nodes[node])) costs[node] = cost;
      }
    }
  }

 private:
  bool sees(Vec a, Vec b) const {
    return std::none_of(solids_.begin(), solids_.end(), [&](const Loop& solid) { return cuts(solid, a, b); });
  }

  std::vector<Loop> true_;
  std::vector<Loop> solids_;
  std::vector<Vec> corners_;
};

}  // namespace headoff::test
