#pragma once

#include "motion/probing/grid_caster.hpp"
#include "sim/stage.hpp"

namespace headoff {

class Boxes;

// The stage's geometry at the present instant. A view.
class SceneCaster final : public GridCaster {
 public:
  // Tiles, covered cells and boxes.
  explicit SceneCaster(const Stage& stage);
  // Those, and every agent but `self` and the one that it is chasing.
  SceneCaster(const Stage& stage, const Agent& self, int target = -1);

  // The same, but with timed doors open.
  SceneCaster foreseeing() const;

 private:
  void describeWall(Cell cell, Solid& solid) const override;
  const Tile& tileAt(Cell cell) const override;
  void addOtherSolids(std::vector<Solid>& solids, const Footprint& area) const override;
  void addAgents(std::vector<Solid>& solids, const Footprint& area) const;

  const Stage* stage_;
  const Grid* covered_;
  const Boxes* boxes_;
  int self_ = -1;
  int target_ = -1;
};

// The ground that an agent takes up when it is at that point.
Footprint footprintOf(const Agent& agent, Vec at);

}  // namespace headoff
