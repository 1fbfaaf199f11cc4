#pragma once

#include <vector>

#include "base/log.hpp"
#include "base/route.hpp"

namespace headoff {

// Where an agent has been. Two waypoints at one time are a move by hand.
class Track {
 public:
  // Starts the track, or continues it from another place.
  void jumpTo(Waypoint waypoint);
  double jumpedAt() const { return jumpedAt_; }
  // Adds the plan's waypoints before `time`. Earlier ones must not change afterwards.
  void record(const Route& plan, double time);
  // Adds those, and the position at `time` itself.
  void close(const Route& plan, double time);

  // Everything up to `time`, with the part not yet recorded taken from the plan.
  std::vector<Waypoint> until(const Route& plan, double time) const;
  // Not counting moves by hand.
  double distanceUntil(const Route& plan, double time) const;

  std::size_t bytes() const { return waypoints_.size() * sizeof(Waypoint); }
  void forgetOld() { waypoints_.forgetOld(); }

 private:
  void add(Waypoint waypoint);
  bool passesThroughLast(Waypoint next) const;

  Log<Waypoint> waypoints_;
  double distance_ = 0;
  double jumpedAt_ = 0;
};

}  // namespace headoff
