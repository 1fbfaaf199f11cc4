#pragma once

#include <memory>

#include "mesh/grid_mesh.hpp"
#include "tasks/mesh/layout.hpp"

namespace headoff {

// The mesh of a layout, for units with these abilities that keep this far from walls.
class Ground {
 public:
  // The last few are kept.
  static std::shared_ptr<const Ground> of(const Stage& stage, const Layout& layout,
                                          const Abilities& abilities, double clearance = 0);

  Ground(const Layout& layout, const Abilities& abilities, double clearance);

  // Null on a map that is too intricate to mesh while a scene plays.
  const navmesh::Mesh* mesh() const { return mesh_.get(); }
  // To follow "since": why the mesh cannot answer such a search. Empty when it can.
  const char* objectionTo(const SearchOptions& options) const;
  bool hasLedges() const;
  // What the one cost of even ground does to a speed.
  double speedFactor() const;
  double clearance() const { return clearance_; }
  // As part of the scenery, so that it shows whoever is selected.
  void draw(const Agent& drawer, Overlay& overlay) const;

 private:
  // The edges of its polygons, as segments.
  const Numbers& edges() const;
  // Of which the map has any, and on which the units can stand.
  std::vector<Tile> tilesInUse() const;

  Layout::Identity layout_;
  Abilities abilities_;
  double clearance_;
  Grid tiles_;  // without the obstacles whose outlines are cut out
  std::unique_ptr<const navmesh::Mesh> mesh_;
  mutable Numbers edges_;
};

}  // namespace headoff
