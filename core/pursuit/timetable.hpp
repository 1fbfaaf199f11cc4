#pragma once

#include <algorithm>
#include <vector>

#include "base/request.hpp"
#include "base/route.hpp"
#include "pursuit/contact.hpp"
#include "space/cell_table.hpp"

namespace headoff {

// A target's route from some time on, arranged for the questions of a catch search.
class Timetable {
 public:
  // Two waypoints at one time are a jump. `pace` is the least time that the pursuer needs for a cell.
  Timetable(const Route& route, double since, const Grid& grid, double pace, double reach);

  // Takes each leg off the budget. Ask nothing before this has returned true.
  bool build(Budget& budget);
  // In search nodes, the work of the questions since the last call.
  Budget takeWork() { return std::exchange(legsLookedAt_, legsLookedAt_ % legsInANode) / legsInANode; }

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
  // Visits each cell for which that is ever finite.
  void forEachCellPassed(auto visit) const {
    for (const Cell block : blocksPassed_) {
      for (int y = block.y * blockSide_; y < std::min((block.y + 1) * blockSide_, size_.y); ++y) {
        for (int x = block.x * blockSide_; x < std::min((block.x + 1) * blockSide_, size_.x); ++x)
          visit(Cell{x, y});
      }
    }
  }

  // The earliest catch by a pursuer that stands at `step.from`, when the step has no duration, or takes it.
  Contact firstContact(const StepChance& step, double before) const;

 private:
  struct Listing {
    int leg;
    int next;
  };

  static constexpr Budget legsInANode = 16;

  void addLegs(Waypoint from, Waypoint to);
  void addLeg(const Leg& leg);
  // The first listing of the legs that pass the cell, or -1.
  int firstListing(Cell cell) const {
    return firstNear_[blockSide_ == 1 ? cell : Cell{cell.x / blockSide_, cell.y / blockSide_}];
  }
  Contact contactInAnyLap(int index, const StepChance& step, double before) const;
  // In the map's distance measure.
  double nearestInLap(Vec at) const;
  // The leg in its first lap that ends at or after that time, where it repeats.
  Leg legFrom(int index, double time) const;
  // How much too late, at best, the pursuer is for a target at this offset from it at `time`.
  double shortfall(Vec offset, double arrival, double time) const;
  double soonestOnLeg(const Leg& leg, Vec at, double arrival, double time) const;
  // The linear piece of the map's distance measure that applies to this offset.
  Vec gradientAt(Vec offset) const;

  std::vector<Waypoint> waypoints_;
  std::size_t waypointsBuilt_ = 0;
  double since_;
  double until_;
  bool parks_;
  Cell size_;
  double reach_;
  int blockSide_;  // legs are listed by blocks of cells, which grow with the reach

  std::vector<Leg> legs_;
  double lapStart_ = infinity;  // the legs from this time on repeat
  double period_ = 0;
  int firstLapLeg_ = 0;
  double pace_;
  double diagonalShare_;  // what the shorter side adds to a distance
  double slack_;          // the reach in that measure, at its longest
  double topSpeed_ = 0;   // likewise; infinity when the target jumps
  CellTable firstNear_;
  std::vector<Listing> listings_;
  std::vector<Cell> blocksPassed_;
  mutable Budget legsLookedAt_ = 0;
};

}  // namespace headoff
