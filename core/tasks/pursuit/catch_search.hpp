#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "search/open_list.hpp"
#include "tasks/pursuit/timetable.hpp"
#include "tasks/traffic/traffic.hpp"

namespace headoff {

// Who is after whom. `start` is at a cell's centre. The grid must not change until the search has ended.
struct CatchProblem {
  Mobility mobility;
  double speed;
  Waypoint start;
  const Route& target;
};

// The earliest catch that any walker of the grid can make, by one best-first search. Nodes are ordered by a
// lower bound on the catch, and each step near the target's route is tested in closed form. Subclasses say
// what the nodes are.
class CatchSearch {
 public:
  virtual ~CatchSearch() = default;

  // Expands nodes until the budget is spent. True once it has ended.
  bool advance(const Traffic& traffic, std::int64_t& budget);
  // The whole search at once, for scores.
  double finish(const Traffic& traffic);

  // Infinity when the target cannot be caught.
  double catchTime() const { return best_.contact.time; }
  // Up to the cell where it waits for the catch, or to the end of the step in which it makes it.
  std::vector<Waypoint> route() const;
  const std::vector<Cell>& visited() const { return visited_; }

 protected:
  static constexpr double tie = 1e-9;

  // One node takes about as long as `budgetPerNode` nodes of a plain search.
  CatchSearch(const CatchProblem& problem, int budgetPerNode);

  virtual void expand(int node, const Traffic& traffic) = 0;
  virtual std::vector<Waypoint> routeTo(int node) const = 0;

  void open(int node, Cell cell, double arrival);
  // For a node that leads nowhere, and so matters only when the target passes it.
  void openDeadEnd(int node, Cell cell, double arrival);
  // Takes back a node whose cell has been reached sooner.
  void withdraw(int node) {
    if (opened_.cost(node) < infinity) opened_.close(node);
  }
  // Whether the target passes the cell after this arrival, and before the best catch so far.
  bool mayCatchFrom(Cell cell, double arrival) const {
    return timetable_.nextPass(cell, arrival) < catchTime();
  }
  void visit(Cell cell) { visited_.push_back(cell); }
  // A step without duration stands for waiting in its cell.
  void tryCatch(int node, const StepChance& step);
  const Timetable& timetable() const { return timetable_; }

 private:
  struct Catch {
    Contact contact;
    int node = -1;
    StepChance step;
  };

  void push(int node, double arrival, double soonest);

  int budgetPerNode_;
  Timetable timetable_;
  NodeTable opened_;
  OpenList open_;
  Timetable::Bound bound_;  // of the node being expanded; no successor's is lower
  std::vector<Cell> visited_;
  Catch best_;
};

// Ignores traffic. On large maps of even ground it leaps between jump points.
std::unique_ptr<CatchSearch> searchOnOpenRoads(const Stage& stage, const CatchProblem& problem);
// Over safe intervals.
std::unique_ptr<CatchSearch> searchThroughTraffic(const Traffic& traffic, const CatchProblem& problem);

}  // namespace headoff
