#pragma once

#include <optional>
#include <vector>

#include "search/path_result.hpp"

namespace headoff::game {

struct RoutePoint {
  Vec at;
  double time = 0;  // in seconds from now
};

// It follows its route if it has one, and stops at the end. Otherwise it keeps its velocity up to a wall.
struct Target {
  Vec at;
  Vec velocity;
  std::vector<RoutePoint> route;
};

struct Chase {
  Vec from;
  double speed = 1;  // on ground that costs 1
  double reach = 0;
  Target target;
};

enum class Method {
  earliest,
  sight,
  destination,
  position,
  closingTime,
  closingTimePaper,
  knownRoute,
  scheme,
  team
};

// A method of the `chase` task, and its settings.
struct Tactics {
  Method method = Method::earliest;
  bool anyAngle = true;               // earliest: where ground is all alike, go by a mesh of it
  bool junction = false;              // destination
  double lead = 1;                    // position
  std::optional<double> leadSeconds;  // position and scheme
  int rounds = 8;                     // knownRoute and scheme
  double closeRange = 12;             // scheme
  double density = 0.1;               // scheme
  std::vector<Vec> mates;             // team: the other pursuers, which are taken to be as fast
  SearchOptions search;               // for the path to the aim; `earliest` uses only the abilities
  bool keepsWorkings = false;
};

// What an aim rests on. A method that cannot apply its own rule falls back on a simpler one.
enum class Basis {
  target,
  ahead,
  closingTime,
  presentDistance,
  destination,
  noDestination,
  junctionOnRoute,
  junctionAhead,
  iteration,
  closingOff,
  earliestOnGrid,
  earliestAtAnyAngle,
  noWayToAim,  // so it goes for the target itself
};

struct Interception {
  PathStatus status = PathStatus::unreachable;  // or found, or startBlocked
  double time = infinity;  // of the earliest catch; for other methods, of reaching the aim
  Vec point;
  std::vector<Vec> waypoints;  // from the pursuer to that point
  Basis basis = Basis::target;
  // The meetings that the iteration tried, the corners of the scheme's scan, or the escapes that a team
  // leaves.
  std::vector<Vec> workings;
};

}  // namespace headoff::game
