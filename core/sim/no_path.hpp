#pragma once

#include <string>

#include "sim/obstacles.hpp"

// What lies behind a search that has failed on the map with timed doors open.
namespace headoff {

// Whether moving shapes and boxes are all that is in the way.
bool mayClearByItself(const Stage& stage, Cell from, Cell to, const SearchOptions& options);

// Such as "the goal is walled in".
std::string causeOfFailure(const Stage& stage, PathStatus status, Cell from, Cell to,
                           const SearchOptions& options);

// How long anyone waits for a moving shape or box, whose timetable it does not know, to clear the way.
class ObstacleWait {
 public:
  static constexpr double longestSeconds = 30;

  // Call it after each failed search. With true, stand until the map changes or endsAt; with false, give up.
  bool goesOn(const Stage& stage, Cell from, Cell to, const SearchOptions& options);
  // The same, and the agent says so when it begins to wait.
  bool goesOn(Stage& stage, Agent& self, Cell from, Cell to, const SearchOptions& options);
  double endsAt() const { return since_ + longestSeconds; }
  // There is a path again.
  void end() { since_ = infinity; }

 private:
  double since_ = infinity;
};

}  // namespace headoff
