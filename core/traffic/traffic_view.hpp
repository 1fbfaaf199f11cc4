#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "space/mobility.hpp"
#include "traffic/reservation_table.hpp"

namespace headoff {

// The unit that is planning.
struct Viewpoint {
  Mobility mobility;  // on a map whose timed doors stand open
  double speed = 1;
  int mover = notAMover;  // its own index; one that is not among the movers gives way to them all
  Vec position{-infinity, -infinity};  // movers that overlap it there, and announce nothing, are ignored
};

// Whom a planner reckons with, and how.
struct Assumptions {
  int target = -1;  // ignored, as are the planner's own pursuers
  bool onlyDoors = false;
  bool unpredictableStay = false;   // those who announce nothing stay put for ever, and not just for a moment
  bool insists = false;             // planners with the right of way are expected to give way too
  bool defers = false;              // planners without it are expected to keep to their plans too
  double fellowsStopAt = infinity;  // others who are after the target take no step from then on
};

// An arrival at a cell, within one of its safe intervals: one state of safe interval path planning.
struct SafeState {
  Cell cell;
  double arrival = 0;
  double safeUntil = infinity;  // the end of that interval; the agent must have stepped clear by then
};

// A step that is safe when begun at any time from `departure` to `lastDeparture`.
struct SafeStep {
  SafeState to;  // when begun at `departure`
  double departure = 0;
  double lastDeparture = infinity;
};

// The first thing in the way.
struct Conflict {
  int owner = timedDoor;  // a mover's index, or timedDoor
  Cell cell;
  double time = 0;
  double until = 0;  // when that reservation ends
  int leg = 0;       // the waypoint at which the step or wait begins

  bool isDoor() const { return owner == timedDoor; }
};

// What a step pays for passing over or under a mover.
struct Toll {
  double cost = 0;
  Conflict with;
};

// The movers and timed doors as one unit expects them to behave. It brings the table up to date with the
// state; neither may change while it is in use. With `onlyDoors`, the state's movers are never read.
class TrafficView {
 public:
  TrafficView(const TrafficState& state, ReservationTable& table, const Viewpoint& self,
              const Assumptions& assumptions = {});
  // The same for a table that the caller keeps up to date. It does not look at every mover.
  struct UpToDate {};
  TrafficView(UpToDate /*tag*/, const TrafficState& state, ReservationTable& table, const Viewpoint& self,
              const Assumptions& assumptions);
  TrafficView assuming(const Assumptions& assumptions) const;

  const TrafficState& state() const { return *state_; }
  const Viewpoint& viewpoint() const { return self_; }
  const Assumptions& assumptions() const { return assumptions_; }
  const Mobility& mobility() const { return self_.mobility; }
  double speed() const { return self_.speed; }
  // On the cheapest ground.
  double secondsPerCell() const { return mobility().grid().cheapestCost() / speed(); }

  // Nobody else walks the grid, and no door has a timetable.
  bool isEmpty() const { return isEmpty_; }
  bool hasTolls() const { return hasTolls_; }
  bool hasTimetables() const { return hasTimetables_; }
  // Changes when an unpredictable mover changes its plan. Zero when there is none.
  std::int64_t unpredictableVersion() const { return unpredictableVersion_; }
  // From `time` on, waiting beyond this brings nothing new. Infinity unless something loops.
  double horizonFrom(double time) const { return (time > settlesAt_ ? time : settlesAt_) + longestWait_; }
  // When the last mover has parked, vanished or begun to repeat itself.
  double settlesAt() const { return settlesAt_; }

  // In safe_intervals.cpp.
  SafeState stateAt(Cell cell, double time) const;
  // Appends every way of waiting in that state and then stepping to a neighbour.
  void addSafeSteps(const SafeState& from, std::vector<SafeStep>& steps) const;
  // The same for one neighbour, with the cost of the step.
  void addSafeSteps(const SafeState& from, Cell to, double cost, std::vector<SafeStep>& steps) const;
  // Appends the holds under the unit in that place that reach into the window, and maybe others: those that
  // repeat, and then the rest in order.
  void addHolds(Cell cell, TimeSpan window, std::vector<Hold>& holds) const;

  // What a step or a wait would run into.
  std::optional<Conflict> conflictOf(Waypoint from, Waypoint to) const;
  // What a route would run into, leaving out a step that is under way. With `stays`, also when parked.
  std::optional<Conflict> firstConflict(const std::vector<Waypoint>& route, bool stays) const;
  Toll tollOf(Waypoint from, Waypoint to) const;
  // The first mover that the route would have to pay a toll for.
  std::optional<Conflict> firstToll(const std::vector<Waypoint>& route) const;
  // Whoever parks on the cell or comes back to it for ever.
  std::optional<Conflict> lastingReservation(Cell cell) const;
  // The paper's test: a mover has a waypoint in that very cell at that very time. Closed doors count too.
  bool meetsExactly(Waypoint from, Waypoint to) const;

  // Whether that mover occupies the cell at any time from then on.
  bool willOccupy(int owner, Cell cell, double time) const;
  // The cells that the mover or door in the way occupies at a time.
  std::vector<Cell> cellsOccupied(const Conflict& conflict, double time) const;

 private:
  // How much of a mover's plan is believed.
  enum class Prediction : std::uint8_t { unknown, ignored, wholePlan, untilItEnds, presentStep, standing };
  class Watch;

  void survey();
  int holdsOn(Cell cell) const;
  int gatherHolds(Cell cell) const;
  Watch watchStep(Cell from, Cell to) const;
  Prediction predictionFor(int owner) const;
  Prediction predict(int index) const;
  bool overlaps(int index) const;
  // False when it plainly lies outside the span. One that has begun may be reckoned to last longer than it
  // says.
  [[gnu::always_inline]] bool isNear(const Reservation& reservation, TimeSpan span) const {
    if (reservation.from <= state_->now + timeTolerance) return true;
    return reservation.from <= span.to && (reservation.to > span.from || reservation.period > 0);
  }
  TimeSpan spanAfter(const Reservation& reservation, Cell cell, double time) const;
  TimeSpan spanOfPresentStep(const Mover& mover, Prediction prediction, Cell cell) const;
  CellBox footprint(Vec from, Vec to) const { return boxOf(from, to, mobility().size()); }

  const TrafficState* state_;
  ReservationTable* table_;
  Viewpoint self_;
  Assumptions assumptions_;
  std::vector<int> visitors_;  // whose plans touch the cells that it stands on, at any time
  mutable std::vector<Prediction> predictions_;
  // Each place that a search has come near has a list of the holds under the unit there: those that repeat,
  // the others in order, and one at infinity.
  mutable std::vector<Hold> holds_;
  mutable CellLookup firstHoldOn_;
  bool isEmpty_ = true;
  bool hasTimetables_ = false;
  bool hasTolls_ = false;
  std::int64_t unpredictableVersion_ = 0;
  double settlesAt_ = 0;
  double longestWait_ = infinity;
};

}  // namespace headoff
