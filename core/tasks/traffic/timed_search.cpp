#include "tasks/traffic/timed_search.hpp"

#include <algorithm>
#include <cmath>

namespace headoff {
namespace {

// A timed state takes about as long to expand as this many plain cells.
constexpr int nodesPerState = 8;

}  // namespace

bool TimedSearch::Entry::operator<(const Entry& other) const {
  if (estimate != other.estimate) return estimate > other.estimate;
  return arrival != other.arrival ? arrival < other.arrival : node > other.node;
}

TimedSearch::TimedSearch(TimedQuery query, const Traffic& traffic)
    : query_(std::move(query)), secondsPerCell_(traffic.mobility().grid().cheapestCost() / traffic.speed()) {
  const bool careful = query_.caution == Caution::waits || query_.caution == Caution::neverWaits;
  if (careful && query_.stays && query_.path.empty() && traffic.lastingHold(query_.goal)) return;
  const Cell start = nearestCell(query_.start.at);
  const double time = query_.start.time;
  const SafeState state = careful ? traffic.stateAt(start, time) : SafeState{start, time};
  open({state, time}, StateTree::none, query_.path.empty() ? traffic.mobility().grid().indexOf(start) : 0,
       traffic);
}

double TimedSearch::soonestArrival(const SafeState& state, const Traffic& traffic) const {
  const Cell offset = query_.goal - state.cell;
  const double cells = traffic.mobility().grid().rules().moves == 4 ? std::abs(offset.x) + std::abs(offset.y)
                                                                    : octileDistance({}, offset.centre());
  return state.arrival + cells * secondsPerCell_;
}

void TimedSearch::open(const SafeStep& step, int parent, int place, const Traffic& traffic) {
  const int node = tree_.reach(step, parent, place, traffic);
  if (node == StateTree::none) return;
  // Rounding lets equally good states tie, so that the one furthest on goes first.
  const double estimate = std::min(soonestArrival(step.to, traffic) / (10 * timeTolerance), 1e18);
  open_.push_back({static_cast<std::int64_t>(std::floor(estimate + 0.5)), step.to.arrival, node});
  std::push_heap(open_.begin(), open_.end());
}

bool TimedSearch::isGoal(const StateTree::Node& node) const {
  const bool atEnd = query_.path.empty() ? node.state.cell == query_.goal
                                         : node.place + 1 == static_cast<int>(query_.path.size());
  const double needed = query_.stays ? infinity : node.state.arrival + query_.lingers;
  return atEnd && node.state.safeUntil > query_.safePast && node.state.safeUntil >= needed;
}

bool TimedSearch::advance(const Traffic& traffic, std::int64_t& budget) {
  for (; !open_.empty(); budget -= nodesPerState) {
    if (budget <= 0) return false;
    std::pop_heap(open_.begin(), open_.end());
    const int index = open_.back().node;
    open_.pop_back();
    const StateTree::Node& node = tree_[index];
    if (node.beaten) continue;
    abandoned_ = soonestArrival(node.state, traffic) > query_.threshold + 1e-6;
    if (abandoned_) break;
    visited_.push_back(node.state.cell);
    if (isGoal(node)) {
      goal_ = index;
      break;
    }
    expand(index, traffic);
  }
  return true;
}

void TimedSearch::expand(int index, const Traffic& traffic) {
  const Mobility& mobility = traffic.mobility();
  const Cell from = tree_[index].state.cell;
  if (!query_.path.empty()) {
    const int place = tree_[index].place + 1;
    if (place == static_cast<int>(query_.path.size())) return;
    const double cost = mobility.stepCost(from, query_.path[place]);
    if (cost < infinity) stepTo(index, query_.path[place], cost, place, traffic);
    return;
  }
  mobility.forEachStep(from, [&](Cell to, double cost) {
    const auto isNear = [&](Cell cell) {
      return std::max(std::abs(cell.x - to.x), std::abs(cell.y - to.y)) <= query_.laneWidth;
    };
    if (!query_.lane.empty() && std::none_of(query_.lane.begin(), query_.lane.end(), isNear)) return;
    // As for any wall, a diagonal may not cut its corner. The cells that the agent stands on never count.
    const CellBox here = boxOf(from.centre(), from.centre(), mobility.size());
    const CellBox step = boxOf(from.centre(), to.centre(), mobility.size());
    const auto isInTheWay = [&](Cell wall) { return step.contains(wall) && !here.contains(wall); };
    if (std::any_of(query_.walls.begin(), query_.walls.end(), isInTheWay)) return;
    stepTo(index, to, cost, mobility.grid().indexOf(to), traffic);
  });
}

void TimedSearch::stepTo(int index, Cell to, double cost, int place, const Traffic& traffic) {
  const SafeState from = tree_[index].state;
  if (query_.caution == Caution::waits) {
    steps_.clear();
    traffic.addSafeSteps(from, to, cost, steps_);
    for (const SafeStep& step : steps_) open(step, index, place, traffic);
    return;
  }
  const Waypoint leaves{from.cell.centre(), from.arrival};
  const Waypoint arrives{to.centre(), from.arrival + cost / traffic.speed()};
  if (query_.caution == Caution::literal && traffic.meetsExactly(leaves, arrives)) return;
  if (query_.caution == Caution::neverWaits) {
    if (traffic.conflictOf(leaves, arrives)) return;
    if (to == query_.goal && query_.stays && traffic.stateAt(to, arrives.time).safeUntil < infinity) return;
  }
  open({{to, arrives.time}, from.arrival}, index, place, traffic);
}

std::vector<Cell> TimedSearch::frontier() const {
  std::vector<Cell> cells;
  for (const Entry& entry : open_) {
    if (!tree_[entry.node].beaten) cells.push_back(tree_[entry.node].state.cell);
  }
  return cells;
}

const TimedSearch& SearchBatch::run(Stage& stage, TimedQuery query, const Traffic& traffic, bool counted) {
  if (stage.suspended()) return failure_;
  if (asked_ == jobs_.size()) jobs_.push_back({TimedSearch(std::move(query), traffic), counted});
  Job& job = jobs_[asked_++];
  job.ended = job.ended || job.search.advance(traffic, stage.budget());
  if (job.ended) return job.search;
  stage.suspend();
  return failure_;
}

void SearchBatch::count(Stage& stage, Agent& self) const {
  for (const Job& job : jobs_) {
    if (job.counted) stage.countSearchAtOnce(self, static_cast<std::int64_t>(job.search.visited().size()));
  }
}

}  // namespace headoff
