#pragma once

#include <optional>
#include <vector>

#include "base/geometry.hpp"

namespace headoff {

// Things nearer than this touch without overlapping.
constexpr double touching = 1e-9;

// An axis-aligned area of the map.
struct Footprint {
  Vec least;
  Vec most;

  static Footprint around(Vec centre, double width) { return Footprint{centre, centre}.grown(width / 2); }
  Vec centre() const { return (least + most) / 2; }
  Footprint grown(double margin) const { return {least - Vec{margin, margin}, most + Vec{margin, margin}}; }
  Footprint joined(const Footprint& other) const;
  bool overlaps(const Footprint& other) const;
  bool holds(const Footprint& other) const;
  // The first and last cells that it overlaps.
  Cell firstCell() const { return nearestCell(grown(-touching).least); }
  Cell lastCell() const { return nearestCell(grown(-touching).most); }
};

// An axis-aligned block. Every solid in the world is one, and so is every probe: a ray has no size.
struct Block {
  Footprint area;
  double bottom = 0;
  double top = 0;

  bool sharesHeightWith(const Block& other) const {
    return bottom < other.top - touching && other.bottom < top - touching;
  }
  bool overlaps(const Block& other) const { return sharesHeightWith(other) && area.overlaps(other.area); }
};

struct Solid : Block {
  enum class Kind {
    ground,
    obstacle,
    agent,
    hole,  // a pit in the shape of a box; it stops nothing by itself
    ledge  // the air above a drop, which a body treats as a wall
  };
  enum class Origin { other, box, shape, door, oneWayTile };
  Kind kind = Kind::obstacle;
  bool moves = false;
  int agent = -1;
  Origin origin = Origin::other;
  double opensAt = infinity;  // finite for a timed door
};

// Where a moving footprint is inside an area, as distances along its way.
struct Crossing {
  double enter;
  double leave;
  Vec inwards;  // square to the face by which it enters
};

// `heading` is a unit vector. The crossing may lie behind the start.
std::optional<Crossing> crossingOf(const Footprint& mover, Vec heading, const Footprint& area);

// The axis along which two overlapping areas part soonest, pointing from the first into the second.
Vec shallowestWayIn(const Footprint& mover, const Footprint& area);

// Adds a slab with a slit through its middle along both axes, which leaves four pillars.
void addSlitted(std::vector<Solid>& solids, const Solid& slab, double gap);

struct Hit {
  double distance;
  Vec inwards;  // square to the face that was struck
  Solid solid;
};

// The first of the solids that the block meets within `reach`. One that it already overlaps stops it only
// from going deeper.
std::optional<Hit> firstHit(const std::vector<Solid>& solids, const Block& block, Vec heading, double reach);

}  // namespace headoff
