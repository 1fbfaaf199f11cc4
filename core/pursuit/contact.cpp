#include "pursuit/contact.hpp"

#include <algorithm>

namespace headoff {
namespace {

// The first time in [from, until] at which a gap that changes at `drift` from then on is within the radius.
double firstWithinRadius(Vec gap, Vec drift, double from, double until, double radius) {
  if (from > until) return infinity;
  const double excess = dot(gap, gap) - radius * radius;
  if (excess <= 0) return from;
  const double closing = -dot(gap, drift);
  const double discriminant = closing * closing - dot(drift, drift) * excess;
  if (closing <= 0 || discriminant < 0) return infinity;
  const double time = from + excess / (closing + std::sqrt(discriminant));
  return time <= until ? time : infinity;
}

Contact leavingAt(const Leg& leg, const StepChance& step, double departure, double radius) {
  const Vec velocity = (step.to - step.from) / step.duration;
  const double from = std::max(leg.begin, departure);
  const Vec gap = leg.positionAt(from) - (step.from + velocity * (from - departure));
  const double until = std::min(leg.end, departure + step.duration);
  return {firstWithinRadius(gap, leg.velocity - velocity, from, until, radius), departure};
}

// Leaves so as to be as near to the target as the step allows at this time.
Contact nearestAt(const Leg& leg, const StepChance& step, double time, double radius) {
  const double least = std::max(0.0, (time - step.latest) / step.duration);
  const double most = std::min(1.0, (time - step.earliest) / step.duration);
  if (least > most || time < leg.begin || time > leg.end) return {};
  const Vec along = step.to - step.from;
  const Vec offset = leg.positionAt(time) - step.from;
  const double fraction = std::clamp(dot(offset, along) / dot(along, along), least, most);
  const Vec gap = offset - along * fraction;
  if (dot(gap, gap) > radius * radius + 1e-10) return {};
  return {time, std::max(step.earliest, time - fraction * step.duration)};
}

// When the target first comes within the radius of the step's whole line.
double tangentTime(const Leg& leg, const StepChance& step, double radius) {
  const Vec along = unit(step.to - step.from);
  const double side = cross(along, leg.from - step.from);
  const double approach = cross(along, leg.velocity) * (side > 0 ? -1 : 1);
  if (std::abs(side) <= radius) return leg.begin;
  return approach > 0 ? leg.begin + (std::abs(side) - radius) / approach : infinity;
}

}  // namespace

double contactStanding(const Leg& leg, Vec at, double from, double until, double radius) {
  from = std::max(from, leg.begin);
  return firstWithinRadius(leg.positionAt(from) - at, leg.velocity, from, std::min(until, leg.end), radius);
}

// The pairs of (fraction of the step, time) that catch form a convex set. Its lowest time lies on the
// earliest or the latest departure, at an end of the step, or where the target first touches the step's line.
Contact contactOnStep(const Leg& leg, const StepChance& step, double radius) {
  Contact best = leavingAt(leg, step, step.earliest, radius);
  const auto consider = [&best](Contact contact) {
    if (contact.time < best.time - 1e-12) best = contact;
  };
  if (step.latest < infinity) consider(leavingAt(leg, step, step.latest, radius));
  if (const double time = tangentTime(leg, step, radius); time < infinity)
    consider(nearestAt(leg, step, time, radius));
  return best;
}

// With the roles swapped: the step is a leg, and the leg a step that may be begun at any time.
double firstTimeNear(const Leg& leg, const StepChance& step, double radius) {
  const Leg walk{step.from, step.to - step.from, 0, 1};
  const Vec end = leg.positionAt(leg.end);
  double share =
      std::min(contactStanding(walk, leg.from, 0, 1, radius), contactStanding(walk, end, 0, 1, radius));
  if (end != leg.from) share = std::min(share, contactOnStep(walk, {leg.from, end, 1, -2}, radius).time);
  return step.earliest + share * step.duration;
}

}  // namespace headoff
