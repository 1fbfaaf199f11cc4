#include "tasks/steering/resting_body.hpp"

#include <algorithm>

#include "tasks/steering/discs.hpp"

namespace headoff {
namespace {

constexpr double homeReach = 0.03;

bool isDisturbed(const Stage& stage, const Agent& self) {
  return std::ranges::any_of(
      discsNow(stage).ahead(self.index, self.speed, 0.5, tickSeconds),
      [](const Disc* other) { return !other->precedence.isResting && other->velocity != Vec{}; });
}

}  // namespace

RestingBody::RestingBody(const Stage& stage, const Agent& self, const DiscSettings& disc)
    : disc_(disc),
      mover_(SteeringMode::arrive, disc, {}),
      home_(stage.positionOf(self)),
      revision_(stage.revision()) {}

Request<> RestingBody::step(Stage& stage, Agent& self) {
  revision_ = stage.revision();
  const Vec at = stage.positionOf(self);
  const bool isCovered = !Walls(stage.mobilityOf(self)).fits(at, disc_.radius);
  const bool isHome = distance(at, home_) <= homeReach;
  if (isHome) {
    hasSaidSo_ = false;
    const bool isMoving = self.plan.velocityBefore(stage.now()) != Vec{};
    if (disc_.hasRightOfWay() || isCovered || isMoving || threatsNow(stage)) mover_.stand(stage, self, {});
    co_return {};
  }
  if (distance(at, home_) > disc_.radius && !isCovered && !std::exchange(hasSaidSo_, true)) {
    stage.record({stage.now(), self.index, "give-way", "Makes room, and will go back to its place if it can.",
                  Value::record({{"at", home_}})});
  }
  const Errand errand{.goal = home_, .isResting = true};
  const Next next = co_await mover_.step(stage, self, errand);
  if (next.outcome != Outcome::running || hasTriedLongEnough(stage, self)) stayAt(at);
  co_return {};
}

// Two whose places overlap would otherwise take turns for ever.
bool RestingBody::hasTriedLongEnough(const Stage& stage, const Agent& self) {
  const Vec at = stage.positionOf(self);
  if (mover_.remainingFrom(at) == infinity) return false;
  if (threatsNow(stage) || isDisturbed(stage, self)) secondsReturning_ = longestWay_ = 0;
  secondsReturning_ += tickSeconds;
  longestWay_ = std::max(longestWay_, mover_.remainingFrom(at));
  const double toWalk = longestWay_ * stage.grid().tile(nearestCell(at)).cost / self.speed;
  return secondsReturning_ > 2 + 2 * toWalk + 4 * std::sqrt(longestWay_ / disc_.acceleration);
}

void RestingBody::stayAt(Vec place) {
  home_ = place;
  mover_ = {SteeringMode::arrive, disc_, {}};
}

bool RestingBody::hasSettled(const Stage& stage, const Agent& self) const {
  const bool isStill = self.plan.endTime() <= stage.now();
  return isStill && distance(stage.positionOf(self), home_) <= homeReach && revision_ == stage.revision();
}

}  // namespace headoff
