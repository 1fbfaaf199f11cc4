#pragma once

#include <vector>

#include "base/route.hpp"
#include "pursuit/cell_table.hpp"
#include "pursuit/contact.hpp"

namespace headoff {

// A target's route from some time on, arranged for the questions of a catch search.
class Timetable {
 public:
  // Two waypoints at one time are a jump. `pace` is the least time that the pursuer needs for a cell.
  Timetable(const Route& route, double since, const Grid& grid, double pace);

  // A time before which there is no catch, with its place in the route.
  struct Bound {
    double time = 0;
    int leg = 0;
    double lapOffset = 0;
  };
  void raise(Bound& bound, double time) const;

  // No pursuer that is at `at` at time `arrival` can catch before this.
  double soonestCatch(Vec at, double arrival, Bound known) const;

  // From that time on, the target is out of reach of every step from this cell until this.
  double nextPass(Cell cell, double time) const;
  const std::vector<Cell>& cellsPassed() const { return cellsPassed_; }

  // The earliest catch by a pursuer that stands at `step.from`, when the step has no duration, or takes it.
  Contact firstContact(const StepChance& step, double before) const;

 private:
  struct Listing {
    int leg;
    int next;
  };

  void addLeg(Waypoint from, Waypoint to, double since, double until);
  void list(int leg, const Grid& grid);
  // The leg in its first lap that ends at or after that time, where it repeats.
  Leg legFrom(int index, double time) const;
  // How much too late, at best, the pursuer is for a target at this offset from it at `time`.
  double shortfall(Vec offset, double arrival, double time) const;
  double soonestOnLeg(const Leg& leg, Vec at, double arrival, double time) const;
  // The linear piece of the map's distance measure that applies to this offset.
  Vec gradientAt(Vec offset) const;

  std::vector<Leg> legs_;
  double lapStart_ = infinity;  // the legs from this time on repeat
  double period_ = 0;
  int firstLapLeg_ = 0;
  double pace_;
  double diagonalShare_;  // what the shorter side adds to a distance
  double slack_;          // the catch radius in that measure, at its longest
  double topSpeed_ = 0;   // likewise; infinity when the target jumps
  CellTable firstNear_;
  std::vector<Listing> listings_;
  std::vector<Cell> cellsPassed_;
};

}  // namespace headoff
