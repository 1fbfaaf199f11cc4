#pragma once

#include <memory>

#include "mesh/grid_mesh.hpp"
#include "sim/stage.hpp"
#include "space/moving_shape.hpp"

namespace headoff {

// The mesh of a scene's map. A shape that stands still counts with its true outline. One that moves counts
// with its cells, since only those wait for somebody in the way.
class Ground {
 public:
  // All that a mesh depends on.
  struct Source {
    std::uint64_t stamp = 0;
    std::vector<ShapeDefinition> shapes;
    Abilities abilities;
    double clearance = 0;

    bool operator==(const Source&) const = default;
  };

  // `grid` is the stage's own, or one of sim/obstacles.hpp.
  static Source sourceOf(const Stage& stage, const Grid& grid, const Agent& agent, double clearance = 0);
  // The last few are kept.
  static std::shared_ptr<const Ground> of(const Stage& stage, const Grid& grid, const Source& source);

  Ground(const Stage& stage, const Grid& grid, Source source);

  // Null on a map that is too intricate to mesh while a scene plays.
  const navmesh::Mesh* mesh() const { return mesh_.get(); }
  // The map, with the cells under still shapes as they were painted.
  const Grid& tiles() const { return tiles_; }
  // The edges of its polygons, as segments.
  const Numbers& edges() const;

 private:
  Source source_;
  Grid tiles_;
  std::unique_ptr<const navmesh::Mesh> mesh_;
  mutable Numbers edges_;
};

}  // namespace headoff
