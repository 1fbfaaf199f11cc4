#include "motion/steering/path_follower.hpp"

#include <algorithm>
#include <utility>

namespace headoff {
namespace {

constexpr double waypointReach = 0.25;
constexpr double shortcutReach = 1.2;
constexpr double restingDistance = 0.02;

}  // namespace

void PathFollower::follow(std::vector<Vec> waypoints) {
  waypoints_ = std::move(waypoints);
  next_ = 0;
}

std::vector<Vec> PathFollower::waypointsAhead() const {
  return {waypoints_.begin() + next_, waypoints_.end()};
}

bool PathFollower::hasLostPath(Vec at, const Walls& walls) const {
  return nearestCell(at) != lastCell_ && !walls.isClear(at, waypoints_[next_], disc_.radius / 4);
}

// On reaching it, or from nearby as soon as the one after it is in plain reach.
bool PathFollower::canPassWaypoint(Vec at, const Walls& walls) const {
  const double gap = distance(at, waypoints_[next_]);
  if (gap <= waypointReach) return true;
  return gap <= shortcutReach && walls.isClear(at, waypoints_[next_ + 1], disc_.radius);
}

void PathFollower::passWaypoints(Vec at, const Walls& walls) {
  lastCell_ = nearestCell(at);
  while (!isOnLastLeg() && canPassWaypoint(at, walls)) ++next_;
}

double PathFollower::remainingFrom(Vec at) const {
  double beyondNext = 0;
  for (int leg = next_; leg + 1 < std::ssize(waypoints_); ++leg) {
    beyondNext += distance(waypoints_[leg], waypoints_[leg + 1]);
  }
  return distance(at, waypoints_[next_]) + beyondNext;
}

Vec PathFollower::wantedVelocity(Vec at, double topSpeed) const {
  const Vec toWaypoint = waypoints_[next_] - at;
  if (!isOnLastLeg()) {
    // Any faster, and it could not take the bend, but would orbit the waypoint.
    const double turningSpeed = std::sqrt(disc_.acceleration * (1 + length(toWaypoint)));
    return unit(toWaypoint) * std::min(topSpeed, turningSpeed);
  }
  const Vec fullSpeed = unit(toWaypoint) * topSpeed;
  if (mode_ == SteeringMode::seek) return fullSpeed;
  // One cell, unless the body is too fast or too heavy to stop in that.
  const double slowingDistance = std::max(1.0, topSpeed * topSpeed / disc_.acceleration);
  return fullSpeed * std::min(1.0, length(toWaypoint) / slowingDistance);
}

bool PathFollower::hasArrived(Vec at, Vec velocity, double frameSeconds) const {
  const bool canStop = length(velocity) <= disc_.acceleration * frameSeconds;
  return mode_ == SteeringMode::arrive && canStop && remainingFrom(at) < restingDistance;
}

bool PathFollower::overshoots(Vec from, Vec to) const {
  if (mode_ != SteeringMode::seek || !isOnLastLeg()) return false;
  const Vec goal = waypoints_.back();
  return distance(goal, from) < 1 && dot(goal - from, goal - to) <= 0;
}

}  // namespace headoff
