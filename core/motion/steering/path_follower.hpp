#pragma once

#include <vector>

#include "motion/avoidance/avoidance.hpp"

namespace headoff {

// What a body does at its last waypoint: runs at it, or slows down and stops on it.
enum class SteeringMode { seek, arrive };

// Says what velocity a body with mass wants along a path. Its owner keeps the position, and moves the body.
class PathFollower {
 public:
  PathFollower(SteeringMode mode, const DiscSettings& disc) : mode_(mode), disc_(disc) {}

  // Needs a waypoint. All that follows but hasPath() needs this first.
  void follow(std::vector<Vec> waypoints);
  bool hasPath() const { return !waypoints_.empty(); }
  std::vector<Vec> waypointsAhead() const;

  // Others have pushed it round a corner. That is looked for once in each cell.
  bool hasLostPath(Vec at, const Walls& walls) const;
  // Call it in each frame, before asking for the rest.
  void passWaypoints(Vec at, const Walls& walls);

  double remainingFrom(Vec at) const;
  Vec wantedVelocity(Vec at, double topSpeed) const;
  // It is on the last waypoint, and can stop within a frame. Never when it seeks.
  bool hasArrived(Vec at, Vec velocity, double frameSeconds) const;
  // This move takes it past the last waypoint. Only when it seeks.
  bool overshoots(Vec from, Vec to) const;

 private:
  bool isOnLastLeg() const { return next_ + 1 == std::ssize(waypoints_); }
  bool canPassWaypoint(Vec at, const Walls& walls) const;

  SteeringMode mode_;
  DiscSettings disc_;
  std::vector<Vec> waypoints_;
  int next_ = 0;
  Cell lastCell_;
};

}  // namespace headoff
