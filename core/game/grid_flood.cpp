#include "game/grid_flood.hpp"

#include <utility>

#include "base/request.hpp"

namespace headoff::game {

struct GridFlood::Space {
  GridFlood& flood;

  double estimate(NodeId node) const { return flood.guide_->estimate(flood.index_.cellOf(node)); }
  bool isGoal(NodeId node) const {
    return flood.guide_->settle(flood.index_.cellOf(node), flood.loop_.costTo(node));
  }

  void expand(Expansion from, auto reach) const {
    // Plain steps cost the same both ways.
    if (flood.isPlain_) return flood.plainSteps_.expand(from, reach);
    const Terrain& terrain = flood.costModel_.terrain();
    const Cell cell = flood.index_.cellOf(from.node);
    for (int move = 0; move < terrain.grid().rules().moves; ++move) {
      const Cell next = cell + moveOffsets[move];
      if (!terrain.canStand(next)) continue;
      const bool isOutwards = flood.direction_ == Direction::outwards;
      const double step = isOutwards ? terrain.stepCost(cell, next) : terrain.stepCost(next, cell);
      if (step == infinity) continue;
      reach(flood.index_.nodeOf(next), from.cost + snapped(step) + snapped(flood.costModel_.penalty(next)));
    }
  }
};

void GridFlood::begin(const Terrain& terrain, const SearchOptions& options, FloodGuide& guide,
                      Direction direction) {
  costModel_ = CostModel(terrain, options);
  index_ = CellIndex(terrain.grid().width());
  isPlain_ = PlainSteps::suits(costModel_, options);
  if (isPlain_) plainSteps_.configure(costModel_, GridGoal(terrain, {-1, -1}, Heuristic::zero), false, false);
  direction_ = direction;
  guide_ = &guide;
  loop_.reset({.reopens = false, .bucketWidth = terrain.cheapestCost() / 64});
}

void GridFlood::addStart(Cell cell, double cost) {
  Space space{*this};
  loop_.addStart(space, index_.nodeOf(cell), cost);
}

bool GridFlood::run() {
  Space space{*this};
  Budget budget = unlimitedBudget;
  return loop_.advance(space, budget) == SearchState::found;
}

Cell GridFlood::parentOf(Cell cell) const {
  const NodeId parent = loop_.nodes().parent(index_.nodeOf(cell));
  return parent == noNode ? cell : index_.cellOf(parent);
}

PathResult GridFlood::pathTo(Cell cell, bool smooths) const {
  std::vector<Cell> stops;
  for (const NodeId node : loop_.pathTo(index_.nodeOf(cell))) stops.push_back(index_.cellOf(node));
  PathResult path{.status = PathStatus::found, .algorithm = Algorithm::astar};
  if (smooths) {
    costModel_.describeLines(costModel_.smoothed(std::move(stops)), path);
  } else {
    costModel_.describeSteps(stops, path);
  }
  return path;
}

}  // namespace headoff::game
