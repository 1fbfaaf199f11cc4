#include "tasks/mesh/layout.hpp"

#include "base/hash.hpp"
#include "mesh/interception.hpp"
#include "mesh/regions.hpp"
#include "sim/obstacles.hpp"
#include "space/shapes.hpp"
#include "tasks/mesh/ground.hpp"
#include "tasks/scenery/shape.hpp"

namespace headoff {
namespace {

std::vector<Layout::Outline> outlinesOf(const Stage& stage, bool isCleared) {
  std::vector<Layout::Outline> outlines;
  std::map<int, int> coverCounts;
  const auto add = [&](navmesh::Loop loop, char tile, const std::vector<Cell>& cells, int covers) {
    Layout::Outline& outline = outlines.emplace_back(std::move(loop), tile);
    for (const Cell cell : cells) {
      if (!stage.grid().contains(cell)) continue;
      const int stillCovers = coverCounts[stage.grid().indexOf(cell)] += covers;
      const bool isAlone = isCleared || stillCovers >= stage.coverCount(cell);
      if (isAlone) outline.hidden.emplace_back(cell, stage.terrain().symbol(cell));
    }
  };
  for (const Value& entry : stage.data("shapes").items()) {
    const MovingShape shape(readShape(entry));
    if (shape.moves()) continue;
    const double radius = shape.definition().radius;
    add(radius > 0 ? navmesh::loopAround(shape.centreAt(0), radius) : shape.cornersAt(0), Grid::solid,
        shape.cellsAt(0), 1);
  }
  for (const StillBox& box : stillBoxes(stage)) add(box.corners, box.tile, cellsUnderPolygon(box.corners), 0);
  return outlines;
}

std::uint64_t digestOf(const std::vector<Layout::Outline>& outlines) {
  Hasher hasher;
  for (const Layout::Outline& outline : outlines) {
    hasher.addInteger(outline.tile);
    for (const Vec point : outline.loop) hasher.addNumber(point.x).addNumber(point.y);
    for (const auto& [cell, symbol] : outline.hidden)
      hasher.addInteger(cell.x).addInteger(cell.y).addInteger(symbol);
  }
  return hasher.value();
}

// Free bodies ask in every tick.
class LatestLayout {
 public:
  std::shared_ptr<const Layout> updated(const Stage& stage, const Grid& grid, bool isCleared) {
    if (layout_ && revision_ == stage.revision() && layout_->identity().stamp == grid.stamp()) return layout_;
    revision_ = stage.revision();
    std::vector<Layout::Outline> outlines = outlinesOf(stage, isCleared);
    const Layout::Identity identity{grid.stamp(), digestOf(outlines)};
    if (!layout_ || layout_->identity() != identity) {
      layout_ = std::make_shared<const Layout>(grid, std::move(outlines), identity);
    }
    return layout_;
  }

 private:
  std::shared_ptr<const Layout> layout_;
  int revision_ = 0;
};

using LatestLayouts = std::array<LatestLayout, 2>;

}  // namespace

std::shared_ptr<const Layout> Layout::present(const Stage& stage) {
  return stage.scratch<LatestLayouts>()[0].updated(stage, stage.grid(), false);
}

std::shared_ptr<const Layout> Layout::cleared(const Stage& stage) {
  return stage.scratch<LatestLayouts>()[1].updated(stage, gridWithout(stage, Clearing::movingObstacles),
                                                   true);
}

std::shared_ptr<const Layout> Layout::ofCells(const Stage& stage) {
  const Grid& grid = gridWithTimedDoorsOpen(stage);
  auto& latest = stage.scratch<std::shared_ptr<const Layout>>();
  const Identity identity{grid.stamp(), digestOf({})};
  if (!latest || latest->identity() != identity)
    latest = std::make_shared<const Layout>(grid, std::vector<Outline>{}, identity);
  return latest;
}

Request<AnyAngleCatch> Layout::findCatch(const Stage& stage, const Agent& pursuer, Waypoint start,
                                         const Route& target) const {
  const std::shared_ptr<const Ground> ground = Ground::of(stage, *this, pursuer.abilities);
  AnyAngleCatch found{.objection = ground->objectionTo({.abilities = pursuer.abilities, .caution = 0})};
  if (*found.objection != 0) co_return found;
  const navmesh::Pursuer point{start.at, pursuer.speed * ground->speedFactor(), pursuer.traits().reach};
  navmesh::InterceptionSearch search(*ground->mesh());
  // A loop is unrolled further each time, until the catch falls within it.
  constexpr int mostLaps = 256;
  const bool loops = target.period() > 0;
  for (int laps = 1; laps <= mostLaps; laps *= 4) {
    const double until = std::max(start.time, target.waypoints().back().time) + laps * target.period();
    std::vector<Waypoint> route = target.between(start.time, until);
    for (Waypoint& waypoint : route) waypoint.time -= start.time;
    search.begin(point, route);
    co_await search;
    const navmesh::Interception result = search.result();
    found.expanded += result.path.expanded;
    const double time = start.time + result.time;
    if (time == infinity || (time > target.endTime() && target.ending() == Ending::vanish)) break;
    if (loops && time > until) continue;
    found.meeting = {target.positionAt(time), time};
    break;
  }
  co_return found;
}

}  // namespace headoff
