// Finding polygons by position.
#include <bit>

#include "mesh/mesh.hpp"

namespace headoff::navmesh {

void Mesh::buildIndex() {
  const std::size_t leaves = std::bit_ceil(polygons_.size());
  boxes_.resize(2 * leaves);
  for (const Side& side : sides_) boxes_[leaves + side.polygon].add(side.from);
  for (std::size_t box = 2 * leaves - 1; box > 1; --box) boxes_[box / 2].add(boxes_[box]);
  tolerance_ = 8 * bounds().tolerance();
}

bool Mesh::holds(int polygon, Vec point) const {
  for (int side = polygons_[polygon].firstSide; side < sidesEnd(polygon); ++side) {
    if (orientation(sides_[side].from, endOf(side), point) < 0) return false;
  }
  return true;
}

void Mesh::gatherAlong(int box, Vec from, Vec to, std::vector<int>& polygons) const {
  const auto& [least, most] = boxes_[box];
  if (std::max(from.x, to.x) + tolerance_ < least.x || std::min(from.x, to.x) - tolerance_ > most.x ||
      std::max(from.y, to.y) + tolerance_ < least.y || std::min(from.y, to.y) - tolerance_ > most.y) {
    return;
  }
  const Vec along = to - from;
  const Vec half = (most - least) / 2 + Vec{tolerance_, tolerance_};
  const double offLine = std::abs(cross(along, (least + most) / 2 - from));
  if (offLine > std::abs(along.x) * half.y + std::abs(along.y) * half.x) return;
  const int leaves = static_cast<int>(boxes_.size() / 2);
  if (box >= leaves) {
    polygons.push_back(box - leaves);
    return;
  }
  for (const int child : {2 * box, 2 * box + 1}) gatherAlong(child, from, to, polygons);
}

std::vector<int> Mesh::polygonsAlong(Vec from, Vec to) const {
  std::vector<int> polygons;
  gatherAlong(1, from, to, polygons);
  return polygons;
}

Place Mesh::placeOf(Vec point) const {
  Place place{point, polygonsAlong(point, point)};
  std::erase_if(place.polygons, [&](int polygon) { return !holds(polygon, point); });
  return place;
}

Place Mesh::locate(Vec point) const {
  Place place = nearestWithin(point, tolerance_);
  if (place.polygons.empty()) return place;
  // Where two walls meet, rounding must not choose the side.
  for (int side = polygons_[place.polygons[0]].firstSide; side < sidesEnd(place.polygons[0]); ++side) {
    const Vec offset = sides_[side].from - place.at;
    if (offset != Vec{} && dot(offset, offset) <= tolerance_ * tolerance_) return placeOf(sides_[side].from);
  }
  return place;
}

void Mesh::improve(int box, Vec point, Nearest& best) const {
  const auto gapTo = [&](int other) { return boxes_[other].distanceTo({point, point}); };
  if (gapTo(box) >= best.distance) return;
  const int polygon = box - static_cast<int>(boxes_.size() / 2);
  if (polygon < 0) {
    const int nearer = gapTo(2 * box) <= gapTo(2 * box + 1) ? 2 * box : 2 * box + 1;
    for (const int child : {nearer, nearer ^ 1}) improve(child, point, best);
    return;
  }
  for (int side = polygons_[polygon].firstSide; side < sidesEnd(polygon); ++side) {
    const Vec at = nearestOnSegment(sides_[side].from, endOf(side), point);
    if (distance(at, point) < best.distance) best = {at, distance(at, point), polygon};
  }
}

Place Mesh::nearestWithin(Vec point, double range) const {
  Place place = placeOf(point);
  if (!place.polygons.empty()) return place;
  Nearest best{point, range};
  improve(1, point, best);
  if (best.polygon == none) return place;

  // A point on a slanted wall is rounded to either side of it, so it is drawn in until it is truly inside.
  const int first = polygons_[best.polygon].firstSide;
  Vec inwards;
  for (int side = first; side < sidesEnd(best.polygon); ++side)
    inwards = inwards + (sides_[side].from - best.at);
  inwards = inwards / (sidesEnd(best.polygon) - first);
  place = placeOf(best.at);
  for (int halvings = 52; place.polygons.empty() && halvings >= 0; halvings -= 2) {
    place = placeOf(best.at + inwards / static_cast<double>(1ULL << halvings));
  }
  return place.polygons.empty() ? placeOf(sides_[first].from) : place;
}

}  // namespace headoff::navmesh
