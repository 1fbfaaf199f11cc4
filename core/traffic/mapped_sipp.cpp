#include "traffic/mapped_sipp.hpp"

#include <algorithm>

namespace headoff {
namespace {

// An interval takes about as long to expand as this many plain cells.
constexpr int nodesPerInterval = 4;

// One who hurries keeps this share of the time still to go in hand, for what may yet cross its way.
constexpr double reserve = 0.3;
// Of the states that have that much, the nearest goes first. A second lacking counts as much as ten to go.
constexpr double greed = 0.1;
// It gives up after this many expansions for each step that there is time for, and a few for any trip.
constexpr double expansionsPerStep = 10;
constexpr double expansionsToStartWith = 300;

}  // namespace

struct MappedSipp::Space {
  MappedSipp& search;

  [[gnu::always_inline]] double estimate(NodeId node) const { return search.priorityOf(node); }
  [[gnu::always_inline]] bool isGoal(NodeId node) const { return search.isGoal(node); }

  [[gnu::always_inline]] void expand(Expansion expansion, auto reach) {
    const Interval from = search.intervals_[expansion.node];
    const int moves = search.traffic_->mobility().grid().rules().moves;
    for (int move = 0; move < moves; ++move) {
      const Cell to = from.cell + moveOffsets[move];
      if (search.mayEnter(to)) step(from, to, move < 4 ? 1 : sqrt2, reach);
    }
  }

  // Most steps could improve on no arrival even at their quickest, and those are never priced.
  [[gnu::always_inline]] void step(const Interval& from, Cell to, double length, auto reach) {
    IntervalMap& intervals = search.intervals_;
    const double quickest = length * intervals.secondsPerCell();
    double duration = 0;
    for (NodeId node = intervals.firstOf(to); node != noNode; node = intervals.nextBefore(node, from.to)) {
      const Interval& next = intervals[node];
      const double soonest = (next.from > from.arrival ? next.from : from.arrival) + quickest;
      const double ends = next.to < from.to ? next.to : from.to;
      if (soonest + timeTolerance >= next.arrival || soonest > ends + timeTolerance) continue;
      if (duration == 0)
        duration = search.traffic_->mobility().stepCost(from.cell, to) / search.traffic_->speed();
      if (duration == infinity) return;
      const double departure = search.departureFor(from, node, duration);
      if (departure + duration + timeTolerance >= intervals[node].arrival) continue;
      intervals[node].departure = departure;
      intervals[node].arrival = departure + duration;
      reach(node, departure + duration);
    }
  }
};

MappedSipp::MappedSipp(const TimedQuery& query, const TrafficView& traffic, const Settings& settings)
    : query_(&query), traffic_(&traffic), settings_(settings), intervals_(query, traffic, settings.deadline) {
  const double time = query.start.time;
  if (settings.hurries) {
    const double steps = (settings.deadline - time) / intervals_.secondsPerCell();
    mostExpansions_ = static_cast<Budget>(std::min(expansionsToStartWith + expansionsPerStep * steps, 1e9));
  }
  const bool isSmall = settings.hurries || settings.surroundings > 0;
  kernel_.reset({.costWeight = 0, .bucketWidth = isSmall ? 0 : intervals_.secondsPerCell() / 64});
  NodeId node = intervals_.firstOf(nearestCell(query.start.at));
  while (intervals_[node].to < time) ++node;
  if (intervals_[node].from <= time + timeTolerance) addStart(node, time);
  if (settings.surroundings > 0) startOnRim();
}

void MappedSipp::startOnRim() {
  const Cell goal = query_->goal;
  const Cell corner{settings_.surroundings, settings_.surroundings};
  CellBox{goal - corner, goal + corner}.forEach([&](Cell cell) {
    if (chebyshevDistance(cell, goal) < settings_.surroundings || !traffic_->mobility().canStand(cell))
      return;
    for (NodeId node = intervals_.firstOf(cell); node != noNode;
         node = intervals_.nextBefore(node, infinity)) {
      addStart(node, std::max(intervals_[node].from, intervals_.soonestAt(cell)));
    }
  });
}

void MappedSipp::addStart(NodeId node, double arrival) {
  if (arrival > intervals_[node].to || arrival >= intervals_[node].arrival) return;
  intervals_[node].arrival = arrival;
  Space space{*this};
  kernel_.addStart(space, node, arrival);
}

bool MappedSipp::advance(Budget& budget) {
  if (found()) return true;
  Space space{*this};
  const SearchState state =
      kernel_.advanceAtPrice(space, budget, nodesPerInterval, mostExpansions_ - expanded());
  if (state == SearchState::found) goal_ = kernel_.goal();
  return state != SearchState::searching || expanded() == mostExpansions_;
}

[[gnu::always_inline]] inline double MappedSipp::priorityOf(NodeId node) const {
  const Interval& state = intervals_[node];
  const double rest = intervals_.secondsToGoal(state.cell);
  const double soonest = state.arrival + rest;
  if (soonest > settings_.deadline) return infinity;
  if (settings_.hurries) return std::max(0.0, soonest + reserve * rest - settings_.deadline) + greed * rest;
  return soonest <= settings_.unbeatable && isGoal(node) ? 0 : roundedPriority(soonest);
}

[[gnu::always_inline]] inline bool MappedSipp::isGoal(NodeId node) const {
  const Interval& state = intervals_[node];
  return state.cell == query_->goal && state.to >= query_->neededUntil(state.arrival);
}

[[gnu::always_inline]] inline bool MappedSipp::mayEnter(Cell cell) const {
  if (settings_.surroundings > 0 && chebyshevDistance(cell, query_->goal) >= settings_.surroundings)
    return false;
  return traffic_->mobility().grid().contains(cell);
}

// The first time at which the step fits into both intervals, and into one of each side; or infinity.
[[gnu::always_inline]] inline double MappedSipp::departureFor(const Interval& from, NodeId to,
                                                              double duration) {
  const Interval next = intervals_[to];
  const double latest = (from.to < next.to ? from.to : next.to) - duration + timeTolerance;
  double time = next.from > from.arrival + timeTolerance ? next.from : from.arrival;
  if (from.cell.x == next.cell.x || from.cell.y == next.cell.y) return time <= latest ? time : infinity;
  while (time <= latest && time < infinity) {
    const double clearOfOne = departureClearOf({from.cell.x, next.cell.y}, time, duration);
    if (clearOfOne > latest || clearOfOne == infinity) break;
    time = departureClearOf({next.cell.x, from.cell.y}, clearOfOne, duration);
    if (time == clearOfOne) return time;
  }
  return infinity;
}

[[gnu::always_inline]] inline double MappedSipp::departureClearOf(Cell side, double time, double duration) {
  for (NodeId node = intervals_.firstOf(side);; ++node) {
    const Interval& free = intervals_[node];
    const double departure = free.from > time + timeTolerance ? free.from : time;
    if (departure + duration - timeTolerance <= free.to) return departure;
  }
}

bool MappedSipp::isConclusive() const { return arrival() + query_->lingers <= intervals_.completeUntil(); }

std::vector<Waypoint> MappedSipp::route() const {
  std::vector<Waypoint> route;
  for (const NodeId node : kernel_.pathTo(goal_)) {
    const Interval& state = intervals_[node];
    if (!route.empty() && state.departure > route.back().time)
      route.push_back({route.back().at, state.departure});
    route.push_back({state.cell.centre(), state.arrival});
  }
  return route;
}

}  // namespace headoff
