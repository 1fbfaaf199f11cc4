#include "motion/steering/path_follower.hpp"

#include <algorithm>

namespace headoff {
namespace {

// It rounds a bend by heading for the point of the path that is this far away.
constexpr double lookahead = 0.75;
constexpr double shortcutReach = 2.4;
constexpr double restingDistance = 0.02;
// The rest of its force is left for steering.
constexpr double brakingShare = 0.8;

bool isHindered(const Disc& body) {
  return body.precedence.isHeldUp() || body.progress.secondsWithoutProgress() > 1;
}

// The speed at which it has the force to follow that point round a bend.
double corneringSpeed(Vec in, Vec out, double acceleration) {
  const double turn = distance(unit(in), unit(out));
  return in != Vec{} && turn > 0 ? std::sqrt(0.8 * acceleration * lookahead / turn) : infinity;
}

}  // namespace

double approachSpeed(double distance, double finalSpeed, double acceleration, double frameSeconds) {
  const double braking = brakingShare * acceleration;
  const double lag = braking * frameSeconds / 2;
  const double speed = std::sqrt(lag * lag + finalSpeed * finalSpeed + 2 * braking * distance) - lag;
  return std::max(finalSpeed, std::min(speed, distance / frameSeconds));
}

void PathFollower::follow(const std::vector<Vec>& waypoints) {
  bends_.assign(waypoints.size(), {waypoints.back(), 0, mode_ == SteeringMode::seek ? infinity : 0});
  for (int index = static_cast<int>(waypoints.size()) - 2; index >= 0; --index) {
    const Bend& after = bends_[index + 1];
    const Vec at = waypoints[index];
    const double leg = distance(at, after.at);
    double speed = std::sqrt(after.speed * after.speed + 2 * brakingShare * disc_.acceleration * leg);
    const Vec in = index > 0 ? at - waypoints[index - 1] : Vec{};
    speed = std::min(speed, corneringSpeed(in, after.at - at, disc_.acceleration));
    bends_[index] = {at, after.remaining + leg, mode_ == SteeringMode::arriveEach ? 0 : speed};
  }
  next_ = 0;
  isRounding_ = false;
}

std::vector<Vec> PathFollower::waypointsAhead() const {
  std::vector<Vec> ahead;
  for (int index = next_; index < std::ssize(bends_); ++index) ahead.push_back(bends_[index].at);
  return ahead;
}

bool PathFollower::hasLostPath(Vec at, const Walls& walls) const {
  return !walls.isClear(at, aimFrom(at), std::min(0.1, disc_.radius / 4));
}

bool PathFollower::restsOnWaypoint(const Disc& body, double frameSeconds) const {
  const bool canStop = length(body.velocity) <= disc_.acceleration * frameSeconds;
  return canStop && distance(body.at, nextWaypoint()) < restingDistance;
}

// One that is off its path, or hindered, makes for the waypoint after the next as soon as that is in reach.
bool PathFollower::canSkipWaypoint(const Disc& body, const Walls& walls) const {
  const Vec after = bends_[next_ + 1].at;
  const bool isPast = dot(body.at - nextWaypoint(), after - nextWaypoint()) > 0;
  if (next_ > 0 && !isPast && !isHindered(body)) return false;
  const bool isNear = distance(body.at, nextWaypoint()) <= shortcutReach * std::max(1.0, 2 * disc_.radius);
  return isNear && walls.isClear(body.at, after, disc_.radius);
}

void PathFollower::passWaypoints(const Disc& body, const Walls& walls, double frameSeconds) {
  lastCell_ = nearestCell(body.at);
  for (; !isOnLastLeg(); ++next_) {
    if (mode_ == SteeringMode::arriveEach && next_ > 0 && !isHindered(body)) {
      if (!restsOnWaypoint(body, frameSeconds)) break;
      isRounding_ = false;
    } else if (distance(body.at, nextWaypoint()) < lookahead) {
      // The start of the path is no bend.
      isRounding_ = next_ > 0 || !canSkipWaypoint(body, walls);
    } else if (canSkipWaypoint(body, walls)) {
      isRounding_ = false;
    } else {
      break;
    }
  }
}

// The point of the present leg that is `lookahead` away, or its end once the body has left the bend behind.
Vec PathFollower::aimFrom(Vec at) const {
  if (!isRounding_) return nextWaypoint();
  const Vec start = bends_[next_ - 1].at;
  const Vec along = unit(nextWaypoint() - start);
  const double aside = cross(along, at - start);
  if (std::abs(aside) >= lookahead || distance(at, start) > 3 * lookahead) return nextWaypoint();
  const double reached = dot(at - start, along) + std::sqrt(lookahead * lookahead - aside * aside);
  return reached < distance(start, nextWaypoint()) ? start + along * reached : nextWaypoint();
}

// Neither its course nor these limits depend on the top speed, so a higher one never makes it slower.
Vec PathFollower::wantedVelocity(Vec at, double topSpeed, double frameSeconds) const {
  const Bend& bend = bends_[next_];
  const bool stopsThere = isOnLastLeg() || mode_ == SteeringMode::arriveEach;
  const double toBrakeIn = std::max(0.0, distance(at, bend.at) - (stopsThere ? 0 : lookahead));
  double speed = std::min(topSpeed, approachSpeed(toBrakeIn, bend.speed, disc_.acceleration, frameSeconds));
  if (isRounding_ && next_ > 1 && mode_ != SteeringMode::arriveEach) {
    const Bend& last = bends_[next_ - 1];
    const double beyond = std::max(0.0, dot(at - last.at, unit(bend.at - last.at)));
    speed = std::min(speed, approachSpeed(beyond, last.speed, disc_.acceleration, frameSeconds));
  }
  return unit(aimFrom(at) - at) * speed;
}

bool PathFollower::hasArrived(const Disc& body, double frameSeconds) const {
  return mode_ != SteeringMode::seek && isOnLastLeg() && restsOnWaypoint(body, frameSeconds);
}

bool PathFollower::overshoots(Vec from, Vec to) const {
  if (mode_ != SteeringMode::seek || !isOnLastLeg()) return false;
  return distance(end(), from) < 1 + distance(from, to) && dot(end() - from, end() - to) <= 0;
}

}  // namespace headoff
