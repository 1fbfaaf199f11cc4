#pragma once

#include <memory>

#include "mesh/triangulation.hpp"
#include "sim/any_angle_map.hpp"

namespace headoff {

// What meshes are made from: a scene's map at one moment. A shape or box that stands still counts with its
// true outline. One that moves counts with its cells, since only those wait for somebody in the way.
class Layout final : public AnyAngleMap {
 public:
  struct Outline {
    navmesh::Loop loop;
    char tile;                                  // that planners take it for
    std::vector<std::pair<Cell, char>> hidden;  // the tiles that it alone hides from them
  };

  // Equal for equal layouts, within one run.
  struct Identity {
    std::uint64_t stamp;
    std::uint64_t outlines;
    bool operator==(const Identity&) const = default;
  };

  static std::shared_ptr<const Layout> present(const Stage& stage);
  // With timed doors open, and no moving shapes or boxes.
  static std::shared_ptr<const Layout> cleared(const Stage& stage);
  // With timed doors open, and every obstacle as its cells, which are what a steered body meets.
  static std::shared_ptr<const Layout> ofCells(const Stage& stage);

  Layout(const Grid& grid, std::vector<Outline> outlines, Identity identity)
      : grid_(grid), outlines_(std::move(outlines)), identity_(identity) {}

  // As planners see it.
  const Grid& grid() const { return grid_; }
  const std::vector<Outline>& outlines() const { return outlines_; }
  Identity identity() const { return identity_; }

  Request<AnyAngleCatch> findCatch(const Stage& stage, const Agent& pursuer, Waypoint start,
                                   const Route& target) const override;

 private:
  Grid grid_;
  std::vector<Outline> outlines_;
  Identity identity_;
};

}  // namespace headoff
