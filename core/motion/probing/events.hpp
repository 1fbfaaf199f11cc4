#pragma once

#include <variant>

#include "motion/probing/frame.hpp"

namespace headoff {

// What a probing body decides, each with the numbers that decided it.
namespace probe_reason {

struct Displaced {
  Body before;
  Body after;
};
struct Obstructed {
  double moved;
  double intended;
  Solid obstacle;
};
struct Ledge {
  double drop;  // infinity at a pit
};
// It jumps, crawls, squeezes or flies past.
struct Passes {
  FrameReading reading;
  double height;  // of the jump, or of the body when it crawls
  double reach;
};
struct Sidesteps {
  FrameReading reading;
  double offset;
  bool toTheLeft;
  bool isClear;  // if not, that side only has more room
};
struct FollowsWall {
  FrameReading reading;
  double toGoal;
};
struct LeavesWall {
  int steps;
  double toGoal;
};
struct Plans {
  int obstructions;  // that made it plan again
  double cost;
  Cell goal;
};
struct WaitsForOpening {
  Cell goal;
  Solid mover;
};
struct WaitsForDoor {
  Cell door;
  double seconds;
};
struct TakesCover {
  double toThreat;
  double toCover;
};

// The rest end its journey.
struct Arrived {
  int obstructions;
};
struct Stuck {
  Vec at;
  Solid obstacle;
  int count;        // of obstructions, or of visits when it circles
  bool isCircling;  // it keeps being stopped at the same spot
  double nearest;
  bool turnsToPlanning = false;  // so its journey goes on after all
};
struct MoverSpoiltLaps {
  Cell start;
  int laps;
  Solid mover;
};
struct FullLap {
  Cell start;
  int steps;
};
struct NoPath {
  Cell from;
  Cell goal;
};
struct NoOpening {
  Cell from;
  Cell goal;
  int searches;
  Solid mover;
};

using Any = std::variant<Displaced, Obstructed, Ledge, Passes, Sidesteps, FollowsWall, LeavesWall, Plans,
                         WaitsForOpening, WaitsForDoor, TakesCover, Arrived, Stuck, MoverSpoiltLaps, FullLap,
                         NoPath, NoOpening>;

}  // namespace probe_reason

struct ProbeEvent {
  Vec at;
  probe_reason::Any reason;
};

enum class ProbeOutcome { arrived, stuck, noPath };

struct ProbeEnding {
  ProbeOutcome outcome;
  probe_reason::Any reason;
};

}  // namespace headoff
