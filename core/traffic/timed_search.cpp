#include "traffic/timed_search.hpp"

#include <algorithm>
#include <cmath>

namespace headoff {
namespace {

// A timed state takes about as long to expand as this many plain cells.
constexpr int nodesPerState = 8;

}  // namespace

// The estimate is the whole priority, since adding the cost to it would undo the rounding.
struct TimedSearch::Space {
  static constexpr Ordering ordering{.costWeight = 0};
  TimedSearch& search;

  double estimate(NodeId node) const { return roundedPriority(search.soonestArrival(node)); }
  bool isGoal(NodeId node) const { return search.isPastThreshold(node) || search.isAtGoal(node); }
  void expand(Expansion from, auto reach) {
    search.findSuccessors(from.node);
    for (const SafeStateTree::Reached& next : search.successors_) reach(next.node, next.arrival);
  }
};

TimedSearch::TimedSearch(TimedQuery query, const TrafficView& traffic, SearchObserver* observer)
    : query_(std::move(query)), traffic_(&traffic), secondsPerCell_(traffic.secondsPerCell()) {
  kernel_.setObserver(observer);
  kernel_.reset(Space::ordering);
  const bool isSafe = query_.steps == StepRule::safeIntervals || query_.steps == StepRule::safeWithoutWait;
  const bool roams = query_.path.empty();
  if (isSafe && query_.stays && roams && !query_.endsAnywhere && traffic.lastingReservation(query_.goal))
    return;

  const Cell cell = nearestCell(query_.start.at);
  const double time = query_.start.time;
  const SafeState state = isSafe ? traffic.stateAt(cell, time) : SafeState{cell, time};
  const int place = roams ? traffic.mobility().grid().indexOf(cell) : 0;
  if (const auto start = tree_.reach({state, time}, noNode, place, traffic)) {
    Space space{*this};
    kernel_.addStart(space, start->node, start->arrival);
  }
}

bool TimedSearch::advance(Budget& budget) {
  if (found() || abandoned_) return true;
  Space space{*this};
  const SearchState state = kernel_.advanceAtPrice(space, budget, nodesPerState);
  if (state == SearchState::found) conclude(kernel_.goal());
  return state != SearchState::searching;
}

void TimedSearch::conclude(NodeId last) {
  abandoned_ = isPastThreshold(last);
  if (abandoned_) return;
  goal_ = last;
  visited_.push_back(tree_[last].state.cell);
}

double TimedSearch::soonestArrival(NodeId node) const {
  const SafeState& state = tree_[node].state;
  if (query_.endsAnywhere) return state.arrival;
  const Cell offset = query_.goal - state.cell;
  const bool hasDiagonals = traffic_->mobility().grid().rules().moves != 4;
  const double cells =
      hasDiagonals ? octileDistance({}, offset.centre()) : std::abs(offset.x) + std::abs(offset.y);
  return state.arrival + cells * secondsPerCell_;
}

bool TimedSearch::isPastThreshold(NodeId node) const {
  return soonestArrival(node) > query_.threshold + 1e-6;
}

bool TimedSearch::isAtGoal(NodeId node) const {
  const SafeState& state = tree_[node].state;
  const bool atEnd =
      query_.path.empty() ? state.cell == query_.goal : tree_[node].place + 1 == std::ssize(query_.path);
  const double needed = query_.neededUntil(state.arrival);
  return (atEnd || query_.endsAnywhere) && state.safeUntil > query_.safePast && state.safeUntil >= needed;
}

bool TimedSearch::mayStep(Cell from, Cell to) const {
  const auto isNear = [&](Cell cell) { return chebyshevDistance(cell, to) <= query_.laneWidth; };
  if (!query_.lane.empty() && std::ranges::none_of(query_.lane, isNear)) return false;
  if (query_.walls.empty()) return true;
  // As for any wall, a diagonal may not cut its corner. The cells that the agent stands on never count.
  const int size = traffic_->mobility().size();
  const CellBox here = boxOf(from.centre(), from.centre(), size);
  const CellBox step = boxOf(from.centre(), to.centre(), size);
  const auto isInTheWay = [&](Cell wall) { return step.contains(wall) && !here.contains(wall); };
  return std::ranges::none_of(query_.walls, isInTheWay);
}

void TimedSearch::findSuccessors(NodeId node) {
  const Mobility& mobility = traffic_->mobility();
  const Cell from = tree_[node].state.cell;
  visited_.push_back(from);
  successors_.clear();
  if (query_.path.empty()) {
    mobility.forEachStep(from, [&](Cell to, double cost) {
      if (mayStep(from, to)) addSuccessors(node, to, cost, mobility.grid().indexOf(to));
    });
    return;
  }
  const int place = tree_[node].place + 1;
  if (place == std::ssize(query_.path)) return;
  const double cost = mobility.stepCost(from, query_.path[place]);
  if (cost < infinity) addSuccessors(node, query_.path[place], cost, place);
}

void TimedSearch::addSuccessors(NodeId node, Cell to, double cost, int place) {
  const SafeState from = tree_[node].state;
  steps_.clear();
  if (query_.steps == StepRule::safeIntervals) {
    // An observer is told of the steps that lead nowhere new, too.
    const double soonest = from.arrival + cost / traffic_->speed();
    if (kernel_.observer() == nullptr && tree_.covers(place, soonest, from.safeUntil)) return;
    traffic_->addSafeSteps(from, to, cost, steps_);
  } else {
    const Waypoint leaves{from.cell.centre(), from.arrival};
    Waypoint arrives{to.centre(), from.arrival + cost / traffic_->speed()};
    if (query_.steps != StepRule::any)
      arrives.time += traffic_->tollOf(leaves, arrives).cost / traffic_->speed();
    if (mayStepWithoutWait(leaves, arrives)) steps_.push_back({{to, arrives.time}, leaves.time});
  }
  for (const SafeStep& step : steps_) {
    if (const auto next = tree_.reach(step, node, place, *traffic_)) successors_.push_back(*next);
  }
}

// As far as the query's rule cares.
bool TimedSearch::mayStepWithoutWait(Waypoint leaves, Waypoint arrives) const {
  if (query_.steps == StepRule::any) return true;
  if (query_.steps == StepRule::noExactMeeting) return !traffic_->meetsExactly(leaves, arrives);
  if (traffic_->conflictOf(leaves, arrives)) return false;
  const bool parks = query_.stays && arrives.at == query_.goal.centre();
  return !parks || traffic_->stateAt(query_.goal, arrives.time).safeUntil == infinity;
}

std::vector<Cell> TimedSearch::frontier() const {
  std::vector<Cell> cells;
  for (NodeId node = 0; node < tree_.size(); ++node) {
    if (!kernel_.nodes().isClosed(node)) cells.push_back(tree_[node].state.cell);
  }
  return cells;
}

}  // namespace headoff
