#pragma once

#include <functional>
#include <vector>

#include "base/route.hpp"
#include "tasks/pursuit/cell_table.hpp"
#include "tasks/pursuit/open_list.hpp"

namespace headoff {

// When one unit can be at each cell, found outwards from its start and only as far as is asked.
class Flood {
 public:
  // Whether the unit may enter the cell at that time.
  using Filter = std::function<bool(Cell cell, double time)>;

  Flood(const Mobility& mobility, Waypoint start, double speed);

  // Goes on until that time, or until it holds that many cells.
  void spread(double until, int mostCells, const Filter& mayEnter = {});
  // The cells reached so far, in order of arrival.
  const std::vector<Cell>& reached() const { return reached_; }
  int expanded() const { return static_cast<int>(reached_.size()); }

  // Infinity for a cell that has not been reached.
  double timeAt(Cell cell) const;
  // No cell that is still to be reached is reached before this.
  double frontierTime() const { return open_.empty() ? infinity : open_.top().priority; }
  // The way to a cell that has been reached.
  std::vector<Cell> pathTo(Cell cell) const;

 private:
  struct Node {
    Cell cell;
    double time;
    int parent;
    bool isReached;
  };

  void offer(Cell cell, double time, int parent, const Filter& mayEnter);

  Mobility mobility_;
  double speed_;
  CellTable nodeAt_;
  std::vector<Node> nodes_;
  TimedOpenList open_;
  std::vector<Cell> reached_;
};

}  // namespace headoff
