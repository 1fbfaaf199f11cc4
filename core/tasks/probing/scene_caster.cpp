#include "tasks/probing/scene_caster.hpp"

#include <algorithm>
#include <tuple>

#include "base/sort.hpp"
#include "tasks/probing/agent_body.hpp"
#include "tasks/probing/boxes.hpp"

namespace headoff {
namespace {

// The agents from left to right, so that a thousand bodies do not each look at all the others.
class AgentsByX {
 public:
  void update(const Stage& stage) {
    if (time_ == stage.now() && revision_ == stage.revision()) return;
    time_ = stage.now();
    revision_ = stage.revision();
    places_.clear();
    reach_ = 0;
    const double longestTick = tickSeconds / stage.grid().cheapestCost();
    for (const Agent& agent : stage.agents()) {
      const Vec at = stage.positionOf(agent);
      places_.emplace_back(at.x, at.y, agent.index);
      const double extent = std::max(widestBody / 2, agent.pose.width);
      reach_ = std::max(reach_, agent.speed * longestTick + extent);
    }
    sortAll(places_);
  }

  template <class Visit>
  void forEachNear(const Footprint& area, Visit visit) const {
    const Footprint near = area.grown(reach_);
    auto place = std::lower_bound(places_.begin(), places_.end(), Place{near.least.x, -infinity, 0});
    for (; place != places_.end() && std::get<0>(*place) <= near.most.x; ++place) {
      const auto& [x, y, index] = *place;
      if (y >= near.least.y && y <= near.most.y) visit(index);
    }
  }

 private:
  using Place = std::tuple<double, double, int>;  // x, y and the agent

  double time_ = -1;
  int revision_ = 0;
  double reach_ = 0;
  std::vector<Place> places_;
};

}  // namespace

Footprint footprintOf(const Agent& agent, Vec at) {
  // A big grid walker is placed by its top-left cell.
  const double offset = agent.pose.isBox ? 0 : std::max(0.0, (agent.pose.width - 1) / 2);
  return Footprint::around(at + Vec{offset, offset}, agent.pose.width);
}

SceneCaster::SceneCaster(const Stage& stage)
    : GridCaster(stage.terrain()), stage_(&stage), covered_(&stage.grid()), boxes_(&stage.system<Boxes>()) {}

SceneCaster::SceneCaster(const Stage& stage, const Agent& self, int target) : SceneCaster(stage) {
  self_ = self.index;
  target_ = target;
}

SceneCaster SceneCaster::foreseeing() const {
  SceneCaster caster = *this;
  caster.covered_ = &gridWithTimedDoorsOpen(*stage_);
  return caster;
}

void SceneCaster::describeWall(Cell cell, Solid& solid) const {
  if (stage_->terrain().tile(cell).wall) return;
  const Obstacle obstacle = obstacleAt(*stage_, cell).value_or(Obstacle{});
  const bool isDoor = obstacle.kind == Obstacle::Kind::door || obstacle.kind == Obstacle::Kind::timedDoor;
  if (isDoor) solid.origin = Solid::Origin::door;
  if (obstacle.kind == Obstacle::Kind::shape) solid.origin = Solid::Origin::shape;
  solid.moves = obstacle.moves;
  solid.opensAt = obstacle.changesAt;
}

const Tile& SceneCaster::tileAt(Cell cell) const {
  // The planners' grid shows boxes as tiles; a probe meets the box itself.
  const Grid& grid = *covered_;
  const bool covered = grid.contains(cell) && grid.symbol(cell) == Grid::solid;
  return covered ? grid.tile(cell) : GridCaster::tileAt(cell);
}

void SceneCaster::addOtherSolids(std::vector<Solid>& solids, const Footprint& area) const {
  boxes_->addSolids(solids, area);
  if (self_ >= 0) addAgents(solids, area);
}

void SceneCaster::addAgents(std::vector<Solid>& solids, const Footprint& area) const {
  if (stage_->agents().size() == 1) return;
  AgentsByX& sorted = stage_->scratch<AgentsByX>();
  sorted.update(*stage_);
  sorted.forEachNear(area, [&](int index) {
    const Agent& other = stage_->agents()[index];
    if (index == self_ || index == target_ || !stage_->isPresent(other)) return;
    // It climbs on nobody from whom it could not drop again.
    const double height = heightOf(other);
    const double floor = floorAt(stage_->positionOf(other));
    const double top = height <= Mobility::ledgeHeight && floor > -ceiling ? floor + height : infinity;
    // Where the other is, and where this tick takes it.
    for (const double time : {stage_->now(), stage_->nextTickTime()}) {
      const Footprint place = footprintOf(other, other.plan.positionAt(time));
      if (!place.overlaps(area)) continue;
      solids.push_back({{place, -infinity, top}, Solid::Kind::agent, other.running(), index});
    }
  });
}

}  // namespace headoff
