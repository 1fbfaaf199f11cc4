#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "tasks/traffic/state_tree.hpp"

namespace headoff {

// How a search treats movers.
enum class Caution {
  waits,       // safe intervals
  neverWaits,  // rejects unsafe steps, and keeps one arrival for each cell
  literal,     // rejects only exact meetings
  blind,
};

struct TimedQuery {
  Waypoint start;  // at a cell's centre
  Cell goal;
  bool stays = true;
  Caution caution = Caution::waits;
  std::vector<Cell> path;   // keep to these cells, from the start to the goal
  std::vector<Cell> walls;  // further ones
  std::vector<Cell> lane;   // stay within `laneWidth` cells of one of these
  int laneWidth = 0;
  double threshold = infinity;  // give up once no arrival can be this early
  double lingers = 0;           // the goal must stay safe this long after the arrival
  double safePast = -infinity;  // the goal counts only in an interval that lasts beyond this
};

// A* over arrival times, which can be left and taken up again.
class TimedSearch {
 public:
  TimedSearch() = default;
  TimedSearch(TimedQuery query, const Traffic& traffic);

  // Expands states until the budget is spent. True once it has ended.
  bool advance(const Traffic& traffic, std::int64_t& budget);

  bool found() const { return goal_ != StateTree::none; }
  bool abandoned() const { return abandoned_; }
  double arrival() const { return found() ? tree_[goal_].state.arrival : infinity; }
  std::vector<Waypoint> route() const { return tree_.routeTo(goal_); }
  // With a `path`, the places in the tree are indices into it.
  const StateTree& tree() const { return tree_; }
  const std::vector<Cell>& visited() const { return visited_; }
  std::vector<Cell> frontier() const;

 private:
  struct Entry {
    std::int64_t estimate;
    double arrival;
    int node;
    bool operator<(const Entry& other) const;
  };

  void open(const SafeStep& step, int parent, int place, const Traffic& traffic);
  void expand(int index, const Traffic& traffic);
  void stepTo(int index, Cell to, double cost, int place, const Traffic& traffic);
  bool isGoal(const StateTree::Node& node) const;
  double soonestArrival(const SafeState& state, const Traffic& traffic) const;

  TimedQuery query_;
  double secondsPerCell_ = 0;
  StateTree tree_;
  std::vector<Entry> open_;
  std::vector<SafeStep> steps_;
  std::vector<Cell> visited_;
  int goal_ = StateTree::none;
  bool abandoned_ = false;
};

// The timed searches of one plan. When the frame's budget runs out it suspends the stage and answers every
// question with a failure. Ask the same questions again in the next call: the finished ones cost nothing.
class SearchBatch {
 public:
  void rewind() { asked_ = 0; }
  // `counted` is false for searches that only explain or score the plan.
  const TimedSearch& run(Stage& stage, TimedQuery query, const Traffic& traffic, bool counted = true);
  // Books the searches to the agent, once the plan is made.
  void count(Stage& stage, Agent& self) const;

 private:
  struct Job {
    TimedSearch search;
    bool counted;
    bool ended = false;
  };
  std::deque<Job> jobs_;
  std::size_t asked_ = 0;
  TimedSearch failure_;
};

}  // namespace headoff
