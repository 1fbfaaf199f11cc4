#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/geometry.hpp"

namespace headoff {

constexpr int ticksPerSecond = 60;
constexpr double tickSeconds = 1.0 / ticksPerSecond;
inline double timeOfTick(int tick) { return static_cast<double>(tick) / ticksPerSecond; }

struct Waypoint {
  Vec at;
  double time = 0;
  bool operator==(const Waypoint&) const = default;
};

enum class Ending { park, vanish, loop };

// Where a unit is at every time: straight lines at constant velocity between waypoints. A grid walker has
// one for each step or wait, and a free body one for each tick.
class Route {
 public:
  Route() : Route({Waypoint{}}) {}
  // Needs a waypoint. A loop repeats from the one at `loopStart`, which must be where the last one is.
  explicit Route(std::vector<Waypoint> waypoints, Ending ending = Ending::park, int loopStart = 0);

  const std::vector<Waypoint>& waypoints() const { return waypoints_; }
  Ending ending() const { return ending_; }
  int loopStart() const { return loopStart_; }
  // The duration of one lap, or 0.
  double period() const;
  // When it parks or vanishes; infinity for a loop.
  double endTime() const;

  // Before the start and after the end, these treat the unit as standing there.
  Vec positionAt(double time) const;
  Vec velocityAfter(double time) const;
  Vec velocityBefore(double time) const;

  // When it next passes a waypoint, strictly after `time`; infinity when none is left.
  double nextWaypointTime(double time) const;
  // The first chance to change course: here and now when standing, or else the end of the present step.
  Waypoint nextStop(double time) const;

  // From the last waypoint at or before `from` to the first at or after `to`, with laps unrolled.
  // For a loop, `to` must be finite.
  std::vector<Waypoint> between(double from, double to) const;

  // This route from about `keepFrom` until `next` starts, and then `next`.
  Route continuedWith(const Route& next, double keepFrom) const;

 private:
  Waypoint unrolled(std::int64_t index) const;
  std::int64_t lastIndexAtOrBefore(double time) const;
  bool hasLegAfter(std::int64_t index) const;
  Vec velocityOfLeg(std::int64_t index) const;

  std::vector<Waypoint> waypoints_;
  Ending ending_;
  int loopStart_;
};

// How near a pursuer must come, unless it has a reach of its own.
constexpr double catchRadius = 0.5;

// The first instant in the finite span [from, to] at which the two are within reach.
std::optional<double> firstCatch(const Route& pursuer, const Route& target, double from, double to,
                                 double reach = catchRadius);

}  // namespace headoff
