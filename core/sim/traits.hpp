#pragma once

#include <optional>
#include <string>

#include "base/route.hpp"

namespace headoff {

// What an agent is to others, who never read its settings. Its behaviour publishes these from the moment that
// it is made, and a mind passes on those of its present action.
struct Traits {
  // Its footprint.
  bool isFreeBody = false;  // moves at any angle, and holds no cells
  int size = 1;             // the side of the square of cells that it holds

  // How it meets others.
  bool keepsTimetable = false;  // never changes its plan for anyone
  bool staysPut = false;
  bool plansAroundOthers = false;  // follows a traffic rule
  bool keepsLockstep = false;      // is of the fleet, whose members may follow nose to tail
  bool yields = false;             // takes its share of local avoidance

  // What it is about.
  std::optional<Cell> destination;  // where others may expect it to end up
  std::string target;               // the id of whom it is after
  double reach = catchRadius;       // how near to that agent counts as a catch
  std::string watches;              // the id of whom a mind has an eye on, whatever it is doing about it
  bool hasMind = false;

  // Whom the task is about, so that moving that agent by hand gives it another try.
  const std::string& subject() const { return watches.empty() ? target : watches; }
};

}  // namespace headoff
