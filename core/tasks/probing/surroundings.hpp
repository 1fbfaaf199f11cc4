#pragma once

#include <optional>
#include <vector>

#include "sim/stage.hpp"
#include "tasks/probing/solid.hpp"

namespace headoff {

class Boxes;

struct Hit {
  double distance;
  Vec inwards;  // square to the face that was struck
  Solid solid;
};

// Adds a slab with a slit through its middle along both axes, which leaves four pillars.
void addSlitted(std::vector<Solid>& solids, const Solid& slab, double gap);

// The first of the solids that the block meets within `reach`. One that it already overlaps stops it only
// from going deeper.
std::optional<Hit> firstHit(const std::vector<Solid>& solids, const Block& block, Vec heading, double reach);

// The world's geometry at the present instant, which is all that a body can sense. A view of the stage.
class Surroundings {
 public:
  // Tiles, covered cells and boxes.
  explicit Surroundings(const Stage& stage);
  // Those, and every agent but `self` and the one that it is chasing.
  Surroundings(const Stage& stage, const Agent& self, int quarry);

  std::vector<Solid> solidsIn(const Footprint& area) const;
  // A probe of no thickness.
  std::optional<Hit> castRay(Vec from, double height, Vec heading, double reach) const;

  double floorAt(Vec point) const { return tileAt(nearestCell(point)).floor; }
  double costAt(Vec point) const { return tileAt(nearestCell(point)).cost; }

 private:
  const Tile& tileAt(Cell cell) const;
  void addTile(std::vector<Solid>& solids, Cell cell) const;
  void addAgents(std::vector<Solid>& solids, const Footprint& area) const;

  const Stage* stage_;
  const Boxes* boxes_;
  const Agent* self_ = nullptr;
  int quarry_ = -1;
};

// The ground that an agent takes up when it is at that point.
Footprint footprintOf(const Agent& agent, Vec at);

}  // namespace headoff
