#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tasks/traffic/reservation_table.hpp"

namespace headoff {

// Whom a planner reckons with, and how.
struct Outlook {
  int target = -1;  // ignored, as are the planner's own pursuers
  int size = 1;
  bool onlyDoors = false;
  bool strangersStay = false;  // those who announce nothing stay put for ever, and not just for a moment
  bool insists = false;        // planners earlier in the scene are expected to give way too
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
  int holder;  // an agent's index, or timedDoor
  Cell cell;
  double time;
  double until;  // when that hold ends
  int leg = 0;   // the waypoint at which the step or wait begins
};

// The movers and timed doors as one agent sees them now. Use it within one thought, before any plan changes.
class Traffic {
 public:
  Traffic(const Stage& stage, const Agent& self, const Outlook& outlook);

  // The map to plan on, with timed doors standing open.
  const Mobility& mobility() const { return mobility_; }
  double speed() const { return self_->speed; }
  // Nobody else walks the grid, and no door has a timetable.
  bool isEmpty() const { return isEmpty_; }
  bool hasTimetables() const { return hasTimetables_; }
  // Changes when someone who gives no notice changes plan. Zero when there is nobody like that.
  std::int64_t strangersVersion() const { return strangersVersion_; }
  // From `time` on, waiting beyond this brings nothing new. Infinity unless something loops.
  double horizonFrom(double time) const;
  // When the last mover has parked, vanished or begun to repeat itself.
  double settlesAt() const { return settlesAt_; }

  SafeState stateAt(Cell cell, double time) const;
  // Appends every way of waiting in that state and then stepping to a neighbour.
  void addSafeSteps(const SafeState& from, std::vector<SafeStep>& steps) const;
  // The same for one neighbour, with the cost of the step.
  void addSafeSteps(const SafeState& from, Cell to, double cost, std::vector<SafeStep>& steps) const;

  // What a step or a wait would run into.
  std::optional<Conflict> conflictOf(Waypoint from, Waypoint to) const;
  // What a route would run into, leaving out a step that is under way. With `stays`, also when parked.
  std::optional<Conflict> firstConflict(const std::vector<Waypoint>& route, bool stays) const;
  // Whoever parks on the cell or comes back to it for ever.
  std::optional<Conflict> lastingHold(Cell cell) const;
  // The paper's test: a mover has a waypoint in that very cell at that very time. Closed doors count too.
  bool meetsExactly(Waypoint from, Waypoint to) const;

  // Whether that agent holds the cell at any time from then on.
  bool willHold(int holder, Cell cell, double time) const;
  // The cells that an agent or door in the way holds at a time.
  std::vector<Cell> cellsHeld(const Conflict& conflict, double time) const;
  // Such as `"cart"`, or `the door at (4, 2)`.
  std::string nameOf(const Conflict& conflict) const;

 private:
  enum class Regard : std::uint8_t { unknown, ignored, wholePlan, untilItEnds, presentStep, standing };
  struct Span {
    double from;
    double to;
  };

  void survey();
  Regard regardOf(int holder) const;
  Regard judge(const Agent& other) const;
  Span spanAfter(const Hold& hold, Cell cell, double time) const;
  Span firstFreeSpan(const CellBox& box, double time, double duration, double latest) const;

  const Stage* stage_;
  const Agent* self_;
  Outlook outlook_;
  Mobility mobility_;
  ReservationTable* table_;
  mutable std::vector<Regard> regards_;
  bool isEmpty_ = true;
  bool hasTimetables_ = false;
  std::int64_t strangersVersion_ = 0;
  double settlesAt_ = 0;
  double patience_ = infinity;
};

}  // namespace headoff
