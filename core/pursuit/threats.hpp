#pragma once

#include <vector>

#include "pursuit/chase_state.hpp"
#include "pursuit/flood.hpp"

// Who gets where first.
namespace headoff {

// How soon one pursuer can be at each cell: exact nearby, and a lower bound far away.
class Threat final : public FloodBarrier {
 public:
  explicit Threat(const PursuitAgent& pursuer);

  // Barred when the pursuer is near enough to the cell by then to catch whoever arrives.
  Entry entryTo(Cell cell, double time, Budget& budget) override;
  // True once timeAt(cell) is as good as it will get.
  bool spreadTo(Cell cell, Budget& budget);
  double timeAt(Cell cell) const;
  // When it can be within reach of the cell.
  double catchTimeAt(Cell cell) const { return timeAt(cell) - reachTime_; }
  int expanded() const { return flood_.size(); }

 private:
  double timeInTheOpen(Cell cell) const;

  Flood flood_;
  Waypoint start_;
  Cell leaving_;  // an evader that made for this cell would run into it
  double pace_;
  double reachTime_;
};

// The same for the soonest of several pursuers.
struct ThreatMap final : FloodBarrier {
  std::vector<Threat> threats;

  Entry entryTo(Cell cell, double time, Budget& budget) override;
  bool spreadTo(Cell cell, Budget& budget);
  double timeAt(Cell cell) const;
  int expanded() const;
};

// The cells that the pursuer reaches before the target could. It floods all that either can reach.
Request<std::vector<Cell>> cellsReachedFirst(const ChaseState& state);

}  // namespace headoff
