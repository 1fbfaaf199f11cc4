#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/stage.hpp"
#include "traffic/traffic_view.hpp"

// Idle and route agents, for walkers that follow no traffic rule. A walker's own target, one that has parked
// on its goal and one that it can pass do not count.
namespace headoff {

bool hasTimetabledAgents(const Stage& stage);
// When to check a way again. Only a catch or a shot cuts a timetable short without waking anybody.
double nextLookAtTimetables(const Stage& stage);

// The first of them that the walk would meet; its owner is an agent's index. Legs are at most a step long.
// With `stays`, standing at the walk's end counts too.
std::optional<Conflict> firstMeeting(const Stage& stage, const Agent& self, Cell goal,
                                     const std::vector<Waypoint>& walk, bool stays);

struct WayPast {
  enum class Kind {
    toGoal,
    toRefuge,  // no way leads to the goal, and it would be run over where it is
    shut,      // no way leads to the goal, and it may stay
    cornered,  // it can neither get through, stay nor step aside
  };
  Kind kind;
  std::vector<Waypoint> route;  // for the first two
};

// The earliest way that meets none of them, and no closed timed door. It starts at a cell's centre.
Request<WayPast> findWayPast(Stage& stage, Agent& self, Waypoint start, Cell goal);

}  // namespace headoff
