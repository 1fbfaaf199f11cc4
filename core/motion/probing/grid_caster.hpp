#pragma once

#include <vector>

#include "motion/probing/caster.hpp"
#include "space/grid.hpp"

namespace headoff {

// Casts exactly, against a grid's tiles and any further blocks that a derived class adds. A view of the grid.
class GridCaster : public Caster {
 public:
  explicit GridCaster(const Grid& grid) : grid_(&grid) {}

  std::optional<Hit> castRay(Vec from, double height, Vec heading, double reach) const override;
  std::optional<Hit> sweep(const Body& body, Vec heading, double reach) const override;
  bool fits(const Body& body) const override;
  bool isEmbedded(const Body& body) const override;
  bool canStay(const Body& body) const override;
  double groundUnder(const Body& body) const override;
  bool isWalledOff(Vec from, Vec to) const override;
  double floorAt(Vec point) const override { return tileAt(nearestCell(point)).floor; }
  double costAt(Vec point) const override { return tileAt(nearestCell(point)).cost; }

  std::vector<Solid> solidsIn(const Footprint& area) const;
  // The height of what is under this point, seen from `feet`. A pit's is -ceiling.
  double surfaceUnder(Vec point, double feet) const;

 protected:
  virtual const Tile& tileAt(Cell cell) const { return grid_->tile(cell); }
  // Says more about the solid part of a wall.
  virtual void describeWall(Cell /*cell*/, Solid& /*solid*/) const {}
  virtual void addOtherSolids(std::vector<Solid>& /*solids*/, const Footprint& /*area*/) const {}

 private:
  void addTile(std::vector<Solid>& solids, Cell cell) const;
  std::optional<Hit> firstArrowAgainst(const Block& block, const Footprint& way, Vec heading,
                                       double reach) const;
  std::vector<Solid> barriersFor(const Body& body, const Footprint& area) const;

  const Grid* grid_;
};

}  // namespace headoff
