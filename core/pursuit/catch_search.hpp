#pragma once

#include <cstdint>
#include <vector>

#include "pursuit/open_list.hpp"
#include "pursuit/timetable.hpp"

namespace headoff {

// The earliest catch that any walker of the grid can make, by one best-first search. Nodes are ordered by a
// lower bound on the catch, and each step near the target's route is tested in closed form.
class CatchSearch {
 public:
  // `start` is at a cell's centre. The grid must stay as it is until the search has ended.
  CatchSearch(const Mobility& mobility, double speed, Waypoint start, const Route& target);

  // Expands nodes until the budget is spent. True once it has ended.
  bool advance(std::int64_t& budget);

  // Infinity when the target cannot be caught.
  double catchTime() const { return best_.contact.time; }
  // Up to the end of the step in which the catch is made.
  std::vector<Waypoint> route() const;
  const std::vector<Cell>& visited() const { return visited_; }

 private:
  struct Node {
    Cell cell;
    double arrival;
    int parent;
    bool isDone = false;
  };
  struct Catch {
    Contact contact;
    int node = -1;
    StepChance step;
  };

  void reach(Cell cell, double arrival, int parent, double bound);
  void expand(int index, double bound);
  void tryCatch(int index, const StepChance& step);

  Mobility mobility_;
  double speed_;
  Timetable timetable_;
  CellTable nodeAt_;
  std::vector<Node> nodes_;
  TimedOpenList open_;
  std::vector<Cell> visited_;
  Catch best_;
};

// The same at once, for scores.
double earliestCatch(const Mobility& mobility, double speed, Waypoint start, const Route& target);

}  // namespace headoff
