#include "tasks/pursuit/closing_time.hpp"

#include "base/text.hpp"
#include "tasks/pursuit/aiming.hpp"
#include "tasks/pursuit/methods.hpp"
#include "tasks/pursuit/quarry.hpp"

namespace headoff {
namespace {

Aim aimAfter(const Sighting& sighting, double seconds, const std::string& basis) {
  if (sighting.velocity == Vec{}) return aimAtTarget(sighting);
  const Vec predicted = sighting.position + sighting.velocity * seconds;
  const Cell cell = lastFreeCell(sighting.mobility, sighting.position, predicted);
  const char* note = cell == nearestCell(predicted) ? "" : ", short of a wall";
  const double targetSeconds = distance(sighting.position, cell.centre()) / length(sighting.velocity);
  Aim aim{.cell = cell,
          .reason = say("{}, so aims at {}{}", basis, cell, note),
          .targetTime = sighting.stage.now() + targetSeconds,
          .details = Value::record({{"closingTime", seconds}})};
  aim.workings.add(Form::line, Role::predicted, "Predicted route", {sighting.position, cell.centre()});
  return aim;
}

Vec offsetToTarget(const Sighting& sighting) {
  return sighting.position - sighting.stage.positionOf(sighting.self);
}

Aim aimByPresentDistance(const Sighting& sighting) {
  const double seconds = length(offsetToTarget(sighting)) / sighting.self.speed;
  return aimAfter(sighting, seconds, say("Is {} s from {}", seconds, sighting.target.id));
}

}  // namespace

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

Aim aimByClosingTime(const Sighting& sighting) {
  const auto seconds = closingTime(offsetToTarget(sighting), sighting.velocity, sighting.self.speed);
  if (!seconds) return aimByPresentDistance(sighting);
  return aimAfter(sighting, *seconds, say("Would meet in {} s", *seconds));
}

ChaseMethod closingTimeMethod() {
  return {{"closing-time", "Aims where the two would meet if there were no walls.", withSearchParams()},
          [](const Value& task) { return aimingBy(aimByClosingTime, task); }};
}

ChaseMethod paperClosingTimeMethod() {
  return {{"closing-time-paper", "Leads the target by the time needed to reach where it is now.",
           withSearchParams()},
          [](const Value& task) { return aimingBy(aimByPresentDistance, task); }};
}

}  // namespace headoff
