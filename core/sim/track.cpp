#include "sim/track.hpp"

#include <algorithm>

namespace headoff {

void Track::jumpTo(Waypoint waypoint) {
  jumpedAt_ = waypoint.time;

  if (waypoints_.empty() || waypoints_.back() != waypoint) waypoints_.push(waypoint);
}

void Track::record(const Route& plan, double time) {
  if (plan.nextWaypointTime(waypoints_.back().time) >= time) return;
  for (const Waypoint& waypoint : plan.between(waypoints_.back().time, time)) {
    if (waypoint.time < time) add(waypoint);
  }
}

void Track::close(const Route& plan, double time) {
  record(plan, time);
  add({plan.positionAt(time), time});
}

std::vector<Waypoint> Track::until(const Route& plan, double time) const {
  Track whole = *this;
  whole.close(plan, plan.ending() == Ending::vanish ? std::min(time, plan.endTime()) : time);
  std::vector<Waypoint> waypoints;
  waypoints.reserve(whole.waypoints_.size());
  for (std::size_t i = 0; i < whole.waypoints_.size(); ++i) waypoints.push_back(whole.waypoints_[i]);
  return waypoints;
}

double Track::distanceUntil(const Route& plan, double time) const {
  Track whole = *this;
  whole.close(plan, time);
  return whole.distance_;
}

void Track::add(Waypoint waypoint) {
  if (waypoint.time <= waypoints_.back().time) return;
  distance_ += distance(waypoints_.back().at, waypoint.at);
  if (passesThroughLast(waypoint)) {
    waypoints_.back() = waypoint;
  } else {
    waypoints_.push(waypoint);
  }
}

// Joins waits, and a free body's ticks at one velocity. Steps between cell centres stay apart.
bool Track::passesThroughLast(Waypoint next) const {
  if (waypoints_.size() < 2) return false;
  const Waypoint& last = waypoints_.back();
  const Waypoint& before = waypoints_[waypoints_.size() - 2];
  if (before.at == last.at) return last.at == next.at;
  if (before.time == last.time || last.at == nearestCell(last.at).centre()) return false;
  const Vec expected =
      last.at + (last.at - before.at) * ((next.time - last.time) / (last.time - before.time));
  return distance(expected, next.at) < 1e-11;
}

}  // namespace headoff
