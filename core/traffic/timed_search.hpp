#pragma once

#include <vector>

#include "base/request.hpp"
#include "search/best_first.hpp"
#include "traffic/safe_state_tree.hpp"

namespace headoff {

// Which steps a timed search takes.
enum class StepRule {
  safeIntervals,    // any that is safe, after waiting as long as need be
  safeWithoutWait,  // those that are safe at once; it keeps one arrival for each cell
  noExactMeeting,   // all but those that end exactly on a mover
  any,
};

struct TimedQuery {
  Waypoint start;  // at a cell's centre
  Cell goal;
  bool endsAnywhere = false;  // any cell will do for a goal
  bool stays = true;          // the goal must be safe for ever
  StepRule steps = StepRule::safeIntervals;
  std::vector<Cell> path;   // keep to these cells, from the start to the goal
  std::vector<Cell> walls;  // further ones
  std::vector<Cell> lane;   // stay within `laneWidth` cells of one of these
  int laneWidth = 0;
  double threshold = infinity;  // give up once no arrival can be this early
  double lingers = 0;           // the goal must stay safe this long after the arrival
  double safePast = -infinity;  // the goal counts only in an interval that lasts beyond this

  // How long the goal must stay safe after that arrival.
  double neededUntil(double arrival) const { return stays ? infinity : arrival + lingers; }
};

// Rounded so that equally good states tie, and the one furthest on goes first.
inline double roundedPriority(double seconds) {
  constexpr double step = 10 * timeTolerance;
  return std::floor(seconds / step + 0.5) * step;
}

// A* over arrival times; by default, safe interval path planning. The view must outlive it.
class TimedSearch {
 public:
  // An observer hears arrival times as g, and the soonest conceivable arrival at the goal as both h and f.
  TimedSearch(TimedQuery query, const TrafficView& traffic, SearchObserver* observer = nullptr);

  // Expands states until the budget is spent. True once it has ended.
  bool advance(Budget& budget);

  const TimedQuery& query() const { return query_; }
  bool found() const { return goal_ != noNode; }
  // It stopped at the query's threshold.
  bool abandoned() const { return abandoned_; }
  double arrival() const { return found() ? tree_[goal_].state.arrival : infinity; }
  std::vector<Waypoint> route() const { return tree_.routeTo(goal_); }
  std::vector<NodeId> path() const { return kernel_.pathTo(goal_); }
  // With a `path` in the query, the places in the tree are indices into it.
  const SafeStateTree& tree() const { return tree_; }
  const std::vector<Cell>& visited() const { return visited_; }
  std::vector<Cell> frontier() const;

 private:
  struct Space;

  double soonestArrival(NodeId node) const;
  bool isPastThreshold(NodeId node) const;
  bool isAtGoal(NodeId node) const;
  bool mayStep(Cell from, Cell to) const;
  void findSuccessors(NodeId node);
  void addSuccessors(NodeId node, Cell to, double cost, int place);
  bool mayStepWithoutWait(Waypoint leaves, Waypoint arrives) const;
  void conclude(NodeId last);

  TimedQuery query_;
  const TrafficView* traffic_;
  double secondsPerCell_;
  BestFirst kernel_;
  SafeStateTree tree_;
  std::vector<SafeStep> steps_;
  std::vector<SafeStateTree::Reached> successors_;
  std::vector<Cell> visited_;
  NodeId goal_ = noNode;
  bool abandoned_ = false;
};

}  // namespace headoff
