#pragma once

#include <cstdint>
#include <vector>

#include "traffic/interval_map.hpp"

namespace headoff {

// SIPP over an IntervalMap, for a query's `start`, `goal`, `stays` and `lingers`. The query and the view must
// outlive it.
class MappedSipp {
 public:
  struct Settings {
    double deadline = infinity;     // it looks for no later arrival
    double unbeatable = -infinity;  // an arrival by then is known to be the earliest
    // Takes any way that meets the deadline. It heads for the goal, and gives up soon.
    bool hurries = false;
    // If not 0, it keeps within this many cells of the goal, and may turn up anywhere on their rim as soon as
    // it could with nothing in its way. No real walk arrives sooner.
    int surroundings = 0;
  };

  MappedSipp(const TimedQuery& query, const TrafficView& traffic, const Settings& settings);

  bool advance(Budget& budget);

  // The rest are for when it has ended.
  bool found() const { return goal_ != noNode; }
  double arrival() const { return found() ? intervals_[goal_].arrival : infinity; }
  std::vector<Waypoint> route() const;
  // False when the answer may lie beyond the laps of a looping mover, or of a timed door, that it has
  // followed.
  bool isConclusive() const;
  std::int64_t expanded() const { return kernel_.expanded(); }

 private:
  struct Space;
  using Interval = IntervalMap::Interval;

  void startOnRim();
  void addStart(NodeId node, double arrival);
  double priorityOf(NodeId node) const;
  bool isGoal(NodeId node) const;
  bool mayEnter(Cell cell) const;
  double departureFor(const Interval& from, NodeId to, double duration);
  double departureClearOf(Cell side, double time, double duration);

  const TimedQuery* query_;
  const TrafficView* traffic_;
  Settings settings_;
  IntervalMap intervals_;
  BestFirst kernel_;
  Budget mostExpansions_ = unlimitedBudget;
  NodeId goal_ = noNode;
};

}  // namespace headoff
