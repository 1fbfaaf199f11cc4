#pragma once

#include <vector>

#include "motion/avoidance/avoidance.hpp"

namespace headoff {

// What a body does at its waypoints: runs at them all, stops on the last, or stops on each.
enum class SteeringMode { seek, arrive, arriveEach };

// The highest speed from which a body can slow to `finalSpeed` within that distance, deciding once a frame.
double approachSpeed(double distance, double finalSpeed, double acceleration, double frameSeconds);

// Says what velocity a body with mass wants along a path. Its owner keeps the position, and moves the body.
class PathFollower {
 public:
  PathFollower(SteeringMode mode, const DiscSettings& disc) : mode_(mode), disc_(disc) {}

  // Needs a waypoint. All that follows but hasPath() needs this first.
  void follow(const std::vector<Vec>& waypoints);
  bool hasPath() const { return !bends_.empty(); }
  std::vector<Vec> waypointsAhead() const;
  Vec nextWaypoint() const { return bends_[next_].at; }
  Vec end() const { return bends_.back().at; }

  bool hasChangedCell(Vec at) const { return nearestCell(at) != lastCell_; }
  // Others have pushed it round a corner.
  bool hasLostPath(Vec at, const Walls& walls) const;
  // Call it in each frame, before asking for the rest.
  void passWaypoints(const Disc& body, const Walls& walls, double frameSeconds);

  double remainingFrom(Vec at) const { return distance(at, nextWaypoint()) + bends_[next_].remaining; }
  Vec wantedVelocity(Vec at, double topSpeed, double frameSeconds) const;
  // It is on the last waypoint, and can stop within a frame. Never when it seeks.
  bool hasArrived(const Disc& body, double frameSeconds) const;
  // This move takes it past the last waypoint. Only when it seeks.
  bool overshoots(Vec from, Vec to) const;

 private:
  struct Bend {
    Vec at;
    double remaining = 0;
    double speed = 0;  // the highest at which it can take this bend and all after it
  };

  bool isOnLastLeg() const { return next_ + 1 == std::ssize(bends_); }
  bool restsOnWaypoint(const Disc& body, double frameSeconds) const;
  bool canSkipWaypoint(const Disc& body, const Walls& walls) const;
  Vec aimFrom(Vec at) const;

  SteeringMode mode_;
  DiscSettings disc_;
  std::vector<Bend> bends_;
  int next_ = 0;
  bool isRounding_ = false;  // it came within the lookahead of the last waypoint, and did not skip it
  Cell lastCell_;
};

}  // namespace headoff
