#pragma once

#include <vector>

#include "sim/stage.hpp"

namespace headoff {

struct Door {
  Cell at;
  bool startsOpen = false;
  // A timetable: closed, then open, and so on, with `offset` seconds of that gone by at time 0.
  double closedFor = 0;
  double openFor = 0;
  double offset = 0;

  bool operator==(const Door&) const = default;
  bool isTimed() const { return closedFor > 0; }
  double period() const { return closedFor + openFor; }
};

// The scene's `doors`.
SceneKey doorsKey();
std::vector<Door> readDoors(const Value& validated);

// The map to plan on for one who knows the timetables: timed doors stand open, and are waited for like
// movers.
const Grid& gridWithTimedDoorsOpen(const Stage& stage);
// Searches that map, uncounted.
PathFinder& finderWithTimedDoorsOpen(const Stage& stage);
// The stage's revision, not counting what timed doors have done.
int unforeseenRevision(const Stage& stage);

}  // namespace headoff
