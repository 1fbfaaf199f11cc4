#pragma once

#include "mesh/mesh.hpp"

// What can be seen from a root, one polygon at a time. A viewer hears of it through three members:
// `enter(polygon, cone)` for each polygon, `see(corner)`, and `pass(cone)` for each cone that goes on.
namespace headoff::navmesh {

// A line through a root, which keeps what is on one side of it or on it. It runs to a vertex or from the
// root before, never to a computed point, so that every test against it is exact.
struct Limit {
  Vec through;
  double keeps = 0;  // 1 for the left, -1 for the right, 0 for everything

  [[gnu::always_inline]] double marginOf(Vec root, Vec point) const {
    return keeps * orientation(root, through, point);
  }
};

struct Cone {
  Vec root;
  Limit right;
  Limit left;
  int side = none;  // by which it enters a polygon; none when the root is in that polygon

  bool holds(Vec point) const { return right.marginOf(root, point) >= 0 && left.marginOf(root, point) >= 0; }
};

// The part of its side that a cone sees.
struct Interval {
  Vec right;
  Vec left;
};

[[gnu::always_inline]] inline Interval intervalOf(const Mesh& mesh, const Cone& cone) {
  const Vec left = mesh.sides()[cone.side].from;
  const Vec right = mesh.endOf(cone.side);
  const auto cut = [&](const Limit& limit, Vec end, Vec otherEnd) {
    if (limit.through == end) return end;
    const Vec ray = limit.through - cone.root;
    const double share = cross(ray, end - cone.root) / cross(ray, end - otherEnd);
    return share > 0 ? end + (otherEnd - end) * std::min(share, 1.0) : end;
  };
  return {cut(cone.right, right, left), cut(cone.left, left, right)};
}

// A shortest path that comes from `behind` turns only towards the corner's walls: 1 for left, -1 for right,
// or 0 if they lie to both sides, when it cannot turn there.
[[gnu::always_inline]] inline double turnAt(const Corner& corner, Vec behind) {
  const double before = orientation(behind, corner.at, corner.before);
  const double after = orientation(behind, corner.at, corner.after);
  if (before == 0 && after == 0) return dot(corner.before - corner.at, corner.at - behind) > 0 ? 1 : -1;
  if (before >= 0 && after >= 0) return 1;
  return before <= 0 && after <= 0 ? -1 : 0;
}

// From a root in or on the polygon.
template <class Viewer>
void lookAround(const Mesh& mesh, int polygon, Vec root, Viewer& viewer) {
  viewer.enter(polygon, Cone{root});
  const int end = mesh.sidesEnd(polygon);
  for (int index = mesh.polygons()[polygon].firstSide; index < end; ++index) {
    const Side& side = mesh.sides()[index];
    const Vec to = mesh.endOf(index);
    if (side.corner != none && side.from != root) viewer.see(side.corner);
    if (side.twin == none || orientation(root, side.from, to) <= 0) continue;
    viewer.pass(Cone{root, {side.from, 1}, {to, -1}, side.twin});
  }
}

// From a corner, into all that it hid from the root behind it. The view sweeps from the wall until it is
// straight on.
template <class Viewer>
void lookRound(const Mesh& mesh, const Corner& corner, Vec behind, Viewer& viewer) {
  const Side* const sides = mesh.sides().data();
  const Vec root = corner.at;
  const double turn = turnAt(corner, behind);
  const bool turnsLeft = turn > 0;
  const Limit straightOn{behind, -turn};
  const auto onwards = [&](int side) { return turnsLeft ? sides[side].previous : sides[side].next; };
  const auto farEndOf = [&](int side) -> const Side& { return sides[turnsLeft ? side : sides[side].next]; };

  for (int side = turnsLeft ? corner.wallIn : corner.wallOut; side != none; side = sides[side].twin) {
    viewer.enter(sides[side].polygon, Cone{root, straightOn, straightOn});
    const Side* end = &farEndOf(side);
    double margin = straightOn.marginOf(root, end->from);
    if (margin >= 0 && end->corner != none) viewer.see(end->corner);
    for (side = onwards(side); farEndOf(side).from != root; side = onwards(side)) {
      const Limit outer{end->from, -turn};
      const bool wasHidden = margin > 0;
      end = &farEndOf(side);
      margin = straightOn.marginOf(root, end->from);
      if (margin >= 0 && end->corner != none) viewer.see(end->corner);
      if (wasHidden && sides[side].twin != none && outer.marginOf(root, end->from) > 0) {
        const Limit inner = margin < 0 ? straightOn : Limit{end->from, turn};
        viewer.pass(Cone{root, turnsLeft ? inner : outer, turnsLeft ? outer : inner, sides[side].twin});
      }
      if (margin < 0) return;
    }
    if (margin <= 0) return;
  }
}

// Across the polygon that the cone enters. Its far vertices come in order from right to left.
template <class Viewer>
void lookAcross(const Mesh& mesh, const Cone& cone, Viewer& viewer) {
  const Side* const sides = mesh.sides().data();
  const Side* const entry = sides + cone.side;
  viewer.enter(entry->polygon, cone);
  const Side* side = sides + entry->next;
  const Side* following = sides + side->next;
  for (; following != entry; side = following, following = sides + side->next) {
    const double margin = cone.right.marginOf(cone.root, following->from);
    if (margin > 0) break;
    if (margin == 0 && following->corner != none) viewer.see(following->corner);
  }
  Limit right = cone.right;
  for (; following != entry; side = following, following = sides + side->next) {
    if (cone.left.marginOf(cone.root, following->from) <= 0) break;
    if (following->corner != none) viewer.see(following->corner);
    if (side->twin != none) viewer.pass(Cone{cone.root, right, {following->from, -1}, side->twin});
    right = {following->from, 1};
  }
  if (side->twin != none) viewer.pass(Cone{cone.root, right, cone.left, side->twin});
  for (; following != entry; following = sides + following->next) {
    if (cone.left.marginOf(cone.root, following->from) != 0) break;
    if (following->corner != none) viewer.see(following->corner);
  }
}

}  // namespace headoff::navmesh
