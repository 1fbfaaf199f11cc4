#include "mesh/raycast.hpp"

namespace headoff::navmesh {
namespace {

class RayWalk {
 public:
  RayWalk(const Mesh& mesh, Vec from, Vec to) : mesh_(mesh), from_(from), to_(to) {}

  std::optional<WallHit> startingIn(int polygon) {
    while (polygon != none && !mesh_.holds(polygon, to_)) polygon = leave(polygon);
    if (polygon != none) return std::nullopt;
    return hit_;
  }

 private:
  Vec normalOf(int side) const { return leftOf(unit(mesh_.endOf(side) - mesh_.sides()[side].from)); }

  // These give the next polygon, or none after a hit.
  int leave(int polygon) {
    int farthest = none;  // the side that starts at the last vertex on the ray
    for (int side = mesh_.polygons()[polygon].firstSide; side < mesh_.sidesEnd(polygon); ++side) {
      const Vec start = mesh_.sides()[side].from;
      const double startOffset = orientation(from_, to_, start);
      const double endOffset = orientation(from_, to_, mesh_.endOf(side));
      if (startOffset < 0 && endOffset > 0) return passSide(side, startOffset / (startOffset - endOffset));
      if (startOffset != 0) continue;
      if (farthest == none || dot(start - mesh_.sides()[farthest].from, to_ - from_) > 0) farthest = side;
    }
    return passVertex(farthest);
  }

  int passSide(int side, double share) {
    const Side& crossed = mesh_.sides()[side];
    if (crossed.twin != none) return mesh_.sides()[crossed.twin].polygon;
    hit_ = {crossed.from + (mesh_.endOf(side) - crossed.from) * share, normalOf(side)};
    if (from_.x == to_.x) hit_.at.x = from_.x;
    if (from_.y == to_.y) hit_.at.y = from_.y;
    return none;
  }

  // Only polygons that are joined round the vertex count, so the ray stops where two walls meet.
  int passVertex(int leaving) {
    const std::vector<Side>& sides = mesh_.sides();
    const Vec vertex = sides[leaving].from;
    int wallOut = leaving;
    while (sides[wallOut].twin != none) {
      wallOut = sides[sides[wallOut].twin].next;
      if (wallOut == leaving) break;
    }
    int wallIn = none;
    for (int side = wallOut; side != none; side = sides[wallIn].twin) {
      wallIn = sides[side].previous;
      if (orientation(vertex, mesh_.endOf(side), to_) >= 0 &&
          orientation(sides[wallIn].from, vertex, to_) >= 0) {
        return sides[side].polygon;
      }
    }
    const bool facesIn = dot(normalOf(wallIn) - normalOf(wallOut), to_ - from_) < 0;
    hit_ = {vertex, normalOf(facesIn ? wallIn : wallOut)};
    return none;
  }

  const Mesh& mesh_;
  Vec from_;
  Vec to_;
  WallHit hit_;
};

}  // namespace

std::optional<WallHit> raycast(const Mesh& mesh, Vec from, Vec to) {
  const Place start = mesh.locate(from);
  RayWalk walk(mesh, start.at, mesh.locate(to).at);
  std::optional<WallHit> farthest;
  for (const int polygon : start.polygons) {
    const std::optional<WallHit> hit = walk.startingIn(polygon);
    if (!hit) return std::nullopt;
    if (!farthest || distance(from, hit->at) > distance(from, farthest->at)) farthest = hit;
  }
  return farthest.value_or(WallHit{from, {}});
}

}  // namespace headoff::navmesh
