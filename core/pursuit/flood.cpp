#include "pursuit/flood.hpp"

namespace headoff {

// Dijkstra's search. Every node is a goal, so that the flood can stop before any of them.
struct Flood::Space {
  static constexpr bool breaksTiesByNode = true;
  static constexpr double sameTime = 1e-12;
  using Entry = FloodBarrier::Entry;

  Flood& flood;
  FloodBarrier* barrier;
  Budget& budget;
  bool isUndecided = false;

  static double estimate(NodeId /*node*/) { return 0; }
  static bool isGoal(NodeId /*node*/) { return true; }

  [[gnu::always_inline]] void expand(Expansion from, auto reach) {
    const Cell here = flood.cellOf_[from.node];
    flood.mobility_.forEachStep(here, [&](Cell to, double cost) {
      const double duration = cost / flood.speed_;
      const double departure =
          flood.doors_.empty() ? from.cost : flood.doors_.departure(here, to, from.cost, duration);
      if (departure == infinity) return;
      const double time = departure + duration;
      const NodeId known = flood.nodeAt_[to];
      if (known != noNode && flood.search_.costTo(known) <= time + sameTime) return;
      if (flood.traffic_ != nullptr && meetsMover({here.centre(), departure}, {to.centre(), time})) return;
      if (mayEnter(to, time)) reach(known == noNode ? flood.addNode(to) : known, time);
    });
  }

  bool meetsMover(Waypoint from, Waypoint to) const {
    const std::optional<Conflict> conflict = flood.traffic_->conflictOf(from, to);
    return conflict && !conflict->isDoor();
  }

  [[gnu::always_inline]] bool mayEnter(Cell cell, double time) {
    if (barrier == nullptr) return true;
    if (isUndecided) return false;
    const Entry entry = barrier->entryTo(cell, time, budget);
    isUndecided = entry == Entry::undecided;
    return entry == Entry::allowed;
  }
};

Flood::Flood(const Mobility& mobility, Waypoint start, double speed, std::span<const TimedDoor> doors)
    : mobility_(mobility), speed_(speed), doors_(mobility.grid(), doors), nodeAt_(mobility.grid()) {
  const Cell cell = nearestCell(start.at);
  if (!mobility.grid().contains(cell)) return;
  Budget none = 0;
  Space space{*this, nullptr, none};
  search_.addStart(space, addNode(cell), start.time);
  popNext(space);
}

NodeId Flood::addNode(Cell cell) {
  const auto node = static_cast<NodeId>(cellOf_.size());
  cellOf_.push_back(cell);
  nodeAt_.at(cell) = node;
  return node;
}

void Flood::popNext(Space& space) {
  Budget oneNode = 1;
  const bool isLeft = search_.advance(space, oneNode) == SearchState::found;
  next_ = isLeft ? search_.goal() : noNode;
}

bool Flood::spread(const FloodLimit& limit, Budget& budget) {
  Space space{*this, limit.barrier, budget};
  while (next_ != noNode && frontierTime() <= limit.time && size() < limit.cells) {
    if (budget <= 0) return false;
    search_.expandGoal(space);
    if (space.isUndecided) return false;
    --budget;
    reached_.push_back(cellOf_[next_]);
    popNext(space);
  }
  return true;
}

double Flood::timeAt(Cell cell) const {
  const NodeId node = mobility_.grid().contains(cell) ? nodeAt_[cell] : noNode;
  const bool isReached = node != noNode && node != next_ && search_.nodes().isClosed(node);
  return isReached ? search_.costTo(node) : infinity;
}

std::vector<Cell> Flood::pathTo(Cell cell) const {
  std::vector<Cell> path;
  for (const NodeId node : search_.pathTo(nodeAt_[cell])) path.push_back(cellOf_[node]);
  return path;
}

}  // namespace headoff
