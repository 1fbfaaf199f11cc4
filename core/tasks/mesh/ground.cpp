#include "tasks/mesh/ground.hpp"

#include "base/error.hpp"
#include "mesh/regions.hpp"
#include "tasks/scenery/shape.hpp"

namespace headoff {
namespace {

constexpr std::size_t groundsKept = 4;
constexpr std::size_t mostCornersInAScene = 100000;

void uncoverShapes(const Stage& stage, const std::vector<ShapeDefinition>& shapes, Grid& tiles) {
  std::map<int, int> coverCounts;
  for (const ShapeDefinition& shape : shapes) {
    for (const Cell cell : MovingShape(shape).cellsAt(0)) {
      const bool isOnlyUnderShapes =
          tiles.contains(cell) && ++coverCounts[tiles.indexOf(cell)] == stage.coverCount(cell);
      if (isOnlyUnderShapes) tiles.set(cell, stage.terrain().symbol(cell));
    }
  }
}

std::unique_ptr<navmesh::Mesh> meshOf(const Grid& tiles, const Ground::Source& source) {
  try {
    navmesh::Region region = navmesh::regionOf(tiles, source.abilities);
    std::size_t corners = 0;
    for (const navmesh::Loop& loop : region) corners += loop.size();
    if (corners > mostCornersInAScene) return nullptr;
    for (const ShapeDefinition& shape : source.shapes) {
      const bool isCircle = shape.radius > 0;
      navmesh::cutOut(
          region, isCircle ? navmesh::loopAround(shape.at, shape.radius) : MovingShape(shape).cornersAt(0));
    }
    return std::make_unique<navmesh::Mesh>(navmesh::shrunk(region, source.clearance));
  } catch (const Error& /*pastLimit*/) {
    return nullptr;
  }
}

}  // namespace

Ground::Source Ground::sourceOf(const Stage& stage, const Grid& grid, const Agent& agent, double clearance) {
  Source source{grid.stamp(), {}, agent.abilities, clearance};
  for (const Value& entry : stage.data("shapes").items()) {
    const MovingShape shape(readShape(entry));
    if (!shape.moves()) source.shapes.push_back(shape.definition());
  }
  return source;
}

std::shared_ptr<const Ground> Ground::of(const Stage& stage, const Grid& grid, const Source& source) {
  auto& kept = stage.scratch<std::vector<std::shared_ptr<const Ground>>>();
  for (const std::shared_ptr<const Ground>& ground : kept) {
    if (ground->source_ == source) return ground;
  }
  if (kept.size() == groundsKept) kept.erase(kept.begin());
  return kept.emplace_back(std::make_shared<const Ground>(stage, grid, source));
}

Ground::Ground(const Stage& stage, const Grid& grid, Source source)
    : source_(std::move(source)), tiles_(grid) {
  uncoverShapes(stage, source_.shapes, tiles_);
  mesh_ = meshOf(tiles_, source_);
}

const Numbers& Ground::edges() const {
  if (!mesh_ || edges_.size() > 0) return edges_;
  std::vector<Vec> ends;
  for (int side = 0; side < mesh_->sides().size(); ++side) {
    if (mesh_->sides()[side].twin > side) continue;
    ends.push_back(mesh_->sides()[side].from);
    ends.push_back(mesh_->endOf(side));
  }
  return edges_ = ends;
}

}  // namespace headoff
