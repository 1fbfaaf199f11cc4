#include "tasks/probing/surroundings.hpp"

#include <algorithm>
#include <tuple>

#include "base/sort.hpp"
#include "tasks/probing/boxes.hpp"
#include "tasks/probing/physique.hpp"

namespace headoff {
namespace {

// The agents from left to right, so that a thousand bodies do not each look at all the others.
class Lineup {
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
      reach_ = std::max(reach_, agent.speed * longestTick + std::max(widestBody / 2, agent.pose.width));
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

void addSlitted(std::vector<Solid>& solids, const Solid& slab, double gap) {
  if (gap <= 0) {
    solids.push_back(slab);
    return;
  }
  const Footprint& whole = slab.area;
  const Footprint slit = Footprint::around(whole.centre(), gap);
  if (slit.least.x <= whole.least.x || slit.least.y <= whole.least.y) return;
  for (const Footprint& pillar : {Footprint{whole.least, slit.least},
                                  Footprint{{slit.most.x, whole.least.y}, {whole.most.x, slit.least.y}},
                                  Footprint{{whole.least.x, slit.most.y}, {slit.least.x, whole.most.y}},
                                  Footprint{slit.most, whole.most}}) {
    solids.push_back(slab);
    solids.back().area = pillar;
  }
}

std::optional<Hit> firstHit(const std::vector<Solid>& solids, const Block& block, Vec heading, double reach) {
  std::optional<Hit> first;
  for (const Solid& solid : solids) {
    if (solid.kind == Solid::Kind::hole || !solid.sharesHeightWith(block)) continue;
    const std::optional<Crossing> crossing = crossingOf(block.area, heading, solid.area);
    if (!crossing || crossing->leave <= 0 || crossing->enter >= reach) continue;
    Hit hit{crossing->enter, crossing->inwards, solid};
    if (hit.distance < 0) {
      hit = {0, shallowestWayIn(block.area, solid.area), solid};
      if (dot(hit.inwards, heading) <= 0) continue;
    }
    if (!first || hit.distance < first->distance) first = hit;
  }
  return first;
}

Footprint footprintOf(const Agent& agent, Vec at) {
  // A big grid walker is placed by its top-left cell.
  const double offset = agent.pose.isBox ? 0 : std::max(0.0, (agent.pose.width - 1) / 2);
  return Footprint::around(at + Vec{offset, offset}, agent.pose.width);
}

Surroundings::Surroundings(const Stage& stage) : stage_(&stage), boxes_(stage.systemAtOnce<Boxes>()) {}

Surroundings::Surroundings(const Stage& stage, const Agent& self, int quarry)
    : stage_(&stage), boxes_(stage.systemAtOnce<Boxes>()), self_(&self), quarry_(quarry) {}

const Tile& Surroundings::tileAt(Cell cell) const {
  // The planners' grid shows boxes as tiles; a probe meets the box itself.
  const Grid& grid = stage_->grid();
  const bool covered = grid.contains(cell) && grid.symbol(cell) == Grid::solid;
  return (covered ? grid : stage_->terrain()).tile(cell);
}

void Surroundings::addTile(std::vector<Solid>& solids, Cell cell) const {
  const Tile& tile = tileAt(cell);
  const Footprint area = Footprint::around(cell.centre(), 1);
  solids.push_back({{area, -infinity, tile.floor}, Solid::Kind::ground});
  if (tile.top <= tile.bottom) return;
  const double top = tile.top < ceiling ? tile.floor + tile.top : infinity;
  addSlitted(solids, {{area, tile.floor + tile.bottom, top}}, tile.gap);
}

void Surroundings::addAgents(std::vector<Solid>& solids, const Footprint& area) const {
  if (stage_->agents().size() == 1) return;
  Lineup& lineup = stage_->scratch<Lineup>();
  lineup.update(*stage_);
  lineup.forEachNear(area, [&](int index) {
    const Agent& other = stage_->agents()[index];
    if (index == self_->index || index == quarry_ || !stage_->isPresent(other)) return;
    // Nobody climbs on another, so each is a column: where it is, and where this tick takes it.
    for (const double time : {stage_->now(), stage_->nextTickTime()}) {
      const Footprint place = footprintOf(other, other.plan.positionAt(time));
      if (!place.overlaps(area)) continue;
      solids.push_back({{place, -infinity, infinity}, Solid::Kind::agent, other.running(), index});
    }
  });
}

std::vector<Solid> Surroundings::solidsIn(const Footprint& area) const {
  std::vector<Solid> solids;
  solids.reserve(16);
  const Cell first = nearestCell(area.least);
  const Cell last = nearestCell(area.most);
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) addTile(solids, {x, y});
  }
  if (boxes_) boxes_->addSolids(solids, area);
  if (self_) addAgents(solids, area);
  return solids;
}

std::optional<Hit> Surroundings::castRay(Vec from, double height, Vec heading, double reach) const {
  const Vec to = from + heading * reach;
  const std::vector<Solid> solids = solidsIn(Footprint{from, from}.joined({to, to}));
  // A ray along the seam between two tiles must not slip between them.
  constexpr double thickness = 4 * touching;
  const Block ray{Footprint::around(from, thickness), height, height};
  return firstHit(solids, ray, heading, reach);
}

}  // namespace headoff
