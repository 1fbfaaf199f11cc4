#include "base/route.hpp"

#include <algorithm>
#include <cassert>

namespace headoff {
namespace {

// A catch planned for the very edge of the radius must not be lost to rounding.
constexpr double squaredRadiusTolerance = 1e-9;

// How long until a point at `offset`, moving at `velocity`, is within reach of the origin.
std::optional<double> timeToCatch(Vec offset, Vec velocity, double span, double reach) {
  const double excess = dot(offset, offset) - reach * reach;
  if (excess <= squaredRadiusTolerance) return 0;
  const double closing = -dot(offset, velocity);
  if (closing <= 0) return std::nullopt;
  const double speedSquared = dot(velocity, velocity);
  const double nearestTime = std::min(closing / speedSquared, span);
  const Vec nearest = offset + velocity * nearestTime;
  if (dot(nearest, nearest) > reach * reach + squaredRadiusTolerance) return std::nullopt;
  const double root = std::sqrt(std::max(0.0, closing * closing - speedSquared * excess));
  return std::min(excess / (closing + root), nearestTime);
}

}  // namespace

Route::Route(std::vector<Waypoint> waypoints, Ending ending, int loopStart)
    : waypoints_(std::move(waypoints)), ending_(ending), loopStart_(loopStart) {
  assert(!waypoints_.empty());
  if (ending_ == Ending::loop && period() <= 0) ending_ = Ending::park;
}

double Route::period() const {
  return ending_ == Ending::loop ? waypoints_.back().time - waypoints_[loopStart_].time : 0;
}

double Route::endTime() const { return ending_ == Ending::loop ? infinity : waypoints_.back().time; }

Waypoint Route::unrolled(std::int64_t index) const {
  const auto count = static_cast<std::int64_t>(waypoints_.size());
  if (index < count) return waypoints_[index];
  const std::int64_t legsInLap = count - 1 - loopStart_;
  const std::int64_t laps = (index - loopStart_ - 1) / legsInLap;
  const Waypoint& original = waypoints_[index - laps * legsInLap];
  return {original.at, original.time + static_cast<double>(laps) * period()};
}

std::int64_t Route::lastIndexAtOrBefore(double time) const {
  const auto count = static_cast<std::int64_t>(waypoints_.size());
  std::int64_t after = count;
  if (ending_ == Ending::loop && time >= waypoints_.back().time) {
    after +=
        (static_cast<std::int64_t>((time - waypoints_.back().time) / period()) + 2) * (count - loopStart_);
  }
  std::int64_t atOrBefore = -1;
  while (after - atOrBefore > 1) {
    const std::int64_t middle = (atOrBefore + after) / 2;
    (unrolled(middle).time <= time ? atOrBefore : after) = middle;
  }
  return atOrBefore;
}

bool Route::hasLegAfter(std::int64_t index) const {
  return index >= 0 && (ending_ == Ending::loop || index + 1 < static_cast<std::int64_t>(waypoints_.size()));
}

Vec Route::velocityOfLeg(std::int64_t index) const {
  if (!hasLegAfter(index)) return {};
  const Waypoint from = unrolled(index);
  const Waypoint to = unrolled(index + 1);
  return (to.at - from.at) / (to.time - from.time);
}

Vec Route::positionAt(double time) const {
  const std::int64_t index = lastIndexAtOrBefore(time);
  const Waypoint from = unrolled(std::max<std::int64_t>(index, 0));
  if (!hasLegAfter(index)) return from.at;
  const Waypoint to = unrolled(index + 1);
  return from.at + (to.at - from.at) * ((time - from.time) / (to.time - from.time));
}

Vec Route::velocityAfter(double time) const { return velocityOfLeg(lastIndexAtOrBefore(time)); }

Vec Route::velocityBefore(double time) const {
  std::int64_t index = lastIndexAtOrBefore(time);
  while (index >= 0 && unrolled(index).time == time) --index;
  return velocityOfLeg(index);
}

double Route::nextWaypointTime(double time) const {
  const std::int64_t index = lastIndexAtOrBefore(time);
  return index < 0 || hasLegAfter(index) ? unrolled(index + 1).time : infinity;
}

Waypoint Route::nextStop(double time) const {
  const std::int64_t index = lastIndexAtOrBefore(time);
  const Waypoint from = unrolled(std::max<std::int64_t>(index, 0));
  if (!hasLegAfter(index) || from.time == time) return {from.at, time};
  const Waypoint to = unrolled(index + 1);
  return to.at == from.at ? Waypoint{from.at, time} : to;
}

std::vector<Waypoint> Route::between(double from, double to) const {
  std::int64_t index = std::max<std::int64_t>(lastIndexAtOrBefore(from), 0);
  std::vector<Waypoint> span{unrolled(index)};
  while (span.back().time < to && hasLegAfter(index)) span.push_back(unrolled(++index));
  return span;
}

Route Route::continuedWith(const Route& next, double keepFrom) const {
  const double junction = next.waypoints_.front().time;
  std::vector<Waypoint> joined = between(keepFrom, junction);
  while (!joined.empty() && joined.back().time >= junction) joined.pop_back();
  const int kept = static_cast<int>(joined.size());
  joined.insert(joined.end(), next.waypoints_.begin(), next.waypoints_.end());
  return Route(std::move(joined), next.ending_, kept + next.loopStart_);
}

std::optional<double> firstCatch(const Route& pursuer, const Route& target, double from, double to,
                                 double reach) {
  if (target.ending() == Ending::vanish) to = std::min(to, target.endTime());
  for (double time = from; time <= to;) {
    const double end = std::min({to, pursuer.nextWaypointTime(time), target.nextWaypointTime(time)});
    const Vec offset = target.positionAt(time) - pursuer.positionAt(time);
    const Vec velocity = target.velocityAfter(time) - pursuer.velocityAfter(time);
    if (const auto delay = timeToCatch(offset, velocity, end - time, reach))
      return std::min(time + *delay, end);
    if (end == to) break;
    time = end;
  }
  return std::nullopt;
}

}  // namespace headoff
