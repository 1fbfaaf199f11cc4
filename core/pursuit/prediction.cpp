#include "pursuit/prediction.hpp"

namespace headoff {

std::optional<double> closingTime(Vec offset, Vec velocity, double speed) {
  const double a = dot(velocity, velocity) - speed * speed;
  const double b = dot(offset, velocity);
  const double c = dot(offset, offset);
  if (c == 0) return 0;
  const double discriminant = b * b - a * c;
  if (discriminant < 0) return std::nullopt;
  // The least non-negative root of a·t² + 2b·t + c, in the form that also holds for equal speeds.
  const double divisor = std::sqrt(discriminant) - b;
  return divisor > 0 ? std::optional(c / divisor) : std::nullopt;
}

Route predictRoute(const ChaseState& state) {
  const Waypoint start{state.target.position, state.now};
  const Vec velocity = state.target.velocity;
  if (velocity == Vec{}) return Route({start});
  const double seconds = 2 * (state.gap() + 1) / state.pursuer.speed;
  const Cell last = lastFreeCell(state.target.mobility, start.at, start.at + velocity * seconds);
  const double duration = dot(last.centre() - start.at, velocity) / dot(velocity, velocity);
  if (duration <= 0) return Route({start});
  return Route({start, {start.at + velocity * duration, start.time + duration}});
}

bool keepsTo(const Route& predicted, const PursuitAgent& target, double now) {
  constexpr double tolerance = 0.25;  // of a cell, and of the target's speed
  return distance(predicted.positionAt(now), target.position) <= tolerance &&
         distance(predicted.velocityAfter(now), target.velocity) <= tolerance * target.speed;
}

}  // namespace headoff
