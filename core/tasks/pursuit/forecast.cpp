#include "tasks/pursuit/forecast.hpp"

#include "tasks/pursuit/quarry.hpp"

namespace headoff {
namespace {

// The target keeps straight on, for as long as the pursuer could need twice over or until a wall, and stops.
Route predictedRoute(const Stage& stage, const Agent& self, const Agent& target) {
  const Waypoint start{stage.positionOf(target), stage.now()};
  const Vec velocity = target.plan.velocityAfter(stage.now());
  if (velocity == Vec{}) return Route({start});
  const double seconds = 2 * (distance(start.at, stage.positionOf(self)) + 1) / self.speed;
  const Cell last = lastFreeCell(stage.mobilityOf(target), start.at, start.at + velocity * seconds);
  const double duration = dot(last.centre() - start.at, velocity) / dot(velocity, velocity);
  if (duration <= 0) return Route({start});
  return Route({start, {start.at + velocity * duration, start.time + duration}});
}

}  // namespace

Forecast::Forecast(const Stage& stage, const Agent& self, const Agent& target)
    : isKnown_(hasKnownRoute(target) || isAtRest(stage, target)),
      route_(std::make_shared<const Route>(isKnown_ ? target.plan : predictedRoute(stage, self, target))),
      version_(target.planVersion) {}

bool Forecast::holds(const Stage& stage, const Agent& target) const {
  if (isKnown_) return version_ == target.planVersion;
  if (hasKnownRoute(target) || isAtRest(stage, target)) return false;
  const double now = stage.now();
  return distance(route_->positionAt(now), stage.positionOf(target)) <= 0.25 &&
         distance(route_->velocityAfter(now), target.plan.velocityAfter(now)) <= 0.25 * target.speed;
}

}  // namespace headoff
