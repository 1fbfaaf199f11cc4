#include "search/further/dstar_lite.hpp"

#include <algorithm>

#include "search/grid_metric.hpp"

namespace headoff {
namespace {

// Puts a cost that is too low ahead of all that tie with it, also where big sums have been rounded.
constexpr double headStartOfARaise = 1 - 1e-12;
constexpr std::size_t shortestQueueRebuilt = 1024;

}  // namespace

bool DStarLite::Entry::operator<(const Entry& other) const {
  if (key != other.key) return key > other.key;
  if (cost != other.cost) return cost < other.cost;
  return node != other.node ? node > other.node : version < other.version;
}

DStarLite::DStarLite(KnownMap map, Cell start, Cell goal)
    : map_(std::move(map)),
      start_(start),
      goal_(goal),
      cheapest_(map_.grid().cheapestCost()),
      nodes_(map_.grid().symbols().size()) {
  setRhs(goal, 0, nullptr);
}

double DStarLite::estimate(Cell a, Cell b) const {
  return openGroundCost(std::abs(a.x - b.x), std::abs(a.y - b.y), map_.grid().rules(), cheapest_);
}

void DStarLite::moveTo(Cell start) {
  keyOffset_ += estimate(start_, start);
  start_ = start;
}

bool DStarLite::learn(Cell cell, char symbol) {
  if (!map_.learn(cell, symbol)) return false;
  changes_.push_back(cell);
  const Tile& tile = map_.grid().tile(cell);
  if (!tile.wall && tile.cost < cheapest_) {
    cheapest_ = tile.cost;
    rebuildQueue();
  }
  return true;
}

DStarLite::Step DStarLite::bestStep(Cell from) const {
  Step best;
  for (int move = 0; move < map_.grid().rules().moves; ++move) {
    const Cell to = from + moveOffsets[move];
    const double onwards = map_.grid().contains(to) ? nodes_[nodeOf(to)].g : infinity;
    if (onwards >= best.costToGoal) continue;
    const double cost = map_.stepCost(from, to) + onwards;
    if (cost < best.costToGoal) best = {to, cost};
  }
  return best;
}

DStarLite::Entry DStarLite::entryFor(NodeId node) const {
  const Node state = nodes_[node];
  const double cost = std::min(state.g, state.rhs);
  const double key = cost + estimate(start_, map_.grid().cellAt(node)) + keyOffset_;
  return {state.g < state.rhs ? key * headStartOfARaise : key, cost, node, state.version};
}

void DStarLite::requeue(NodeId node) {
  ++nodes_.write(node).version;
  if (!isQueued(node)) return;
  queue_.push_back(entryFor(node));
  std::push_heap(queue_.begin(), queue_.end());
}

void DStarLite::setRhs(Cell cell, double rhs, SearchObserver* observer) {
  const NodeId node = nodeOf(cell);
  const Node before = nodes_[node];
  if (rhs == before.rhs) return;
  nodes_.write(node).rhs = rhs;
  requeue(node);
  if (observer == nullptr) return;
  const NodeValues values = valuesOf(node).value_or(NodeValues{node, noNode, infinity, 0, infinity});
  observer->onRelax(values, std::min(before.g, before.rhs));
  if (!isQueued(node)) observer->onRemark(Remark::settled, values);
}

// Drops the outdated entries, and keys the others afresh.
void DStarLite::rebuildQueue() {
  std::erase_if(queue_, [&](const Entry& entry) { return entry.version != nodes_[entry.node].version; });
  keyOffset_ = 0;
  for (Entry& entry : queue_) entry = entryFor(entry.node);
  std::make_heap(queue_.begin(), queue_.end());
  queueWhenBuilt_ = queue_.size();
}

void DStarLite::popEntry() {
  std::pop_heap(queue_.begin(), queue_.end());
  queue_.pop_back();
}

bool DStarLite::takeInChanges(Budget& budget) {
  const int size = map_.size();
  for (; !changes_.empty(); changes_.pop_back()) {
    if (budget <= 0) return false;
    // The places whose steps cover the cell or brush past it.
    for (int y = changes_.back().y - size; y <= changes_.back().y + 1; ++y) {
      for (int x = changes_.back().x - size; x <= changes_.back().x + 1; ++x) {
        const Cell place{x, y};
        if (map_.grid().contains(place) && place != goal_) setRhs(place, bestStep(place).costToGoal, nullptr);
        --budget;
      }
    }
  }
  return true;
}

bool DStarLite::needsRepair() {
  if (queue_.size() > std::max(shortestQueueRebuilt, 2 * queueWhenBuilt_)) rebuildQueue();
  while (!queue_.empty() && queue_.front().key < cost() + keyOffset_) {
    const Entry first = queue_.front();
    const bool stands = first.version == nodes_[first.node].version;
    if (stands && entryFor(first.node).key <= first.key) return true;
    popEntry();
    if (stands) requeue(first.node);
  }
  return false;
}

void DStarLite::expand(NodeId node, SearchObserver* observer) {
  ++expanded_;
  const Node before = nodes_[node];
  const bool rises = before.g < before.rhs;
  if (observer != nullptr) {
    if (const std::optional<NodeValues> values = valuesOf(node)) observer->onPop(*values);
  }
  nodes_.write(node).g = rises ? infinity : before.rhs;
  requeue(node);
  if (observer != nullptr && rises) {
    observer->onRemark(Remark::raised, {node, noNode, before.g, 0, 0});
    if (const std::optional<NodeValues> values = valuesOf(node)) observer->onRelax(*values, before.g);
  }

  const Cell cell = map_.grid().cellAt(node);
  for (int move = 0; move < map_.grid().rules().moves; ++move) {
    const Cell from = cell + moveOffsets[move];
    const double through = map_.stepCost(from, cell) + std::min(before.g, before.rhs);
    if (through == infinity) continue;
    const double rhs = nodes_[nodeOf(from)].rhs;
    if (rises && through == rhs) {
      setRhs(from, bestStep(from).costToGoal, observer);
    } else if (!rises && through < rhs) {
      setRhs(from, through, observer);
    } else if (!rises && observer != nullptr) {
      observer->onSkip(nodeOf(from), node, through, Skip::noBetter);
    }
  }
}

bool DStarLite::repair(Budget& budget, SearchObserver* observer) {
  if (!takeInChanges(budget)) return false;
  while (needsRepair()) {
    if (budget <= 0) return false;
    const NodeId node = queue_.front().node;
    popEntry();
    expand(node, observer);
    budget -= 1 + map_.size() * map_.size() / 4;
  }
  return true;
}

std::vector<Cell> DStarLite::path() const {
  if (cost() == infinity) return {};
  std::vector<Cell> cells{start_};
  while (cells.back() != goal_) cells.push_back(bestStep(cells.back()).to);
  return cells;
}

std::size_t DStarLite::bytes() const {
  return map_.grid().symbols().size() + nodes_.bytes() + queue_.size() * sizeof(Entry);
}

std::optional<NodeValues> DStarLite::valuesOf(NodeId node) const {
  const double cost = std::min(nodes_[node].g, nodes_[node].rhs);
  if (cost == infinity) return std::nullopt;
  const Cell cell = map_.grid().cellAt(node);
  const Step step = cell == goal_ ? Step{} : bestStep(cell);
  const double guess = estimate(start_, cell);
  return NodeValues{node, step.costToGoal < infinity ? nodeOf(step.to) : noNode, cost, guess, cost + guess};
}

}  // namespace headoff
