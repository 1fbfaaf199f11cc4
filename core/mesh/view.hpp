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

// The view from a corner, which sweeps from the wall that a path turns towards until it is straight on.
struct Sweep {
  const Side* sides;
  Vec root;
  double turn;
  Limit straightOn;

  int after(int side) const { return turn > 0 ? sides[side].previous : sides[side].next; }
  // The side that starts at the vertex which the sweep meets last.
  const Side& endOf(int side) const { return sides[turn > 0 ? side : sides[side].next]; }
  Cone coneBetween(Limit outer, Limit inner, int side) const {
    return turn > 0 ? Cone{root, inner, outer, side} : Cone{root, outer, inner, side};
  }

  // Over the polygon of a side at the root. Gives the side by which it goes on into the next, or none.
  template <class Viewer>
  [[gnu::always_inline]] int cross(int side, Viewer& viewer) const {
    viewer.enter(sides[side].polygon, Cone{root, straightOn, straightOn});
    const Side* end = &endOf(side);
    double margin = straightOn.marginOf(root, end->from);
    if (margin >= 0 && end->corner != none) viewer.see(end->corner);
    for (side = after(side); endOf(side).from != root; side = after(side)) {
      const Limit outer{end->from, -turn};
      const bool wasHidden = margin > 0;
      end = &endOf(side);
      margin = straightOn.marginOf(root, end->from);
      if (margin >= 0 && end->corner != none) viewer.see(end->corner);
      if (wasHidden && sides[side].twin != none && outer.marginOf(root, end->from) > 0) {
        viewer.pass(coneBetween(outer, margin < 0 ? straightOn : Limit{end->from, turn}, sides[side].twin));
      }
      if (margin < 0) return none;
    }
    return margin > 0 ? sides[side].twin : none;
  }
};

// From a corner, into all that it hid from the root behind it.
template <class Viewer>
void lookRound(const Mesh& mesh, const Corner& corner, Vec behind, Viewer& viewer) {
  const double turn = turnAt(corner, behind);
  const Sweep sweep{mesh.sides().data(), corner.at, turn, {behind, -turn}};
  for (int side = turn > 0 ? corner.wallIn : corner.wallOut; side != none;) side = sweep.cross(side, viewer);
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
