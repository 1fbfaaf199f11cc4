#include "tasks/steering/resting_body.hpp"

#include <algorithm>

#include "motion/steering/lay_by.hpp"
#include "tasks/steering/discs.hpp"

namespace headoff {
namespace {

constexpr double homeReach = 0.03;
constexpr double secondsInALayBy = 1;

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
  if (disc_.hasRightOfWay() && stage.tick() % 10 == 0) lookForLayBy(stage, self);
  if (stage.now() < layByEndsAt_) co_return co_await keepToLayBy(stage, self);
  const bool isCovered = !Walls(stage.mobilityOf(self)).fits(at, disc_.radius);
  const bool isHome = distance(at, home_) <= homeReach;
  if (isHome) {
    hasSaidSo_ = false;
    const bool isMoving = self.plan.velocityBefore(stage.now()) != Vec{};
    if (disc_.hasRightOfWay() || isCovered || isMoving || threatsNow(stage)) mover_.stand(stage, self, {});
    co_return {};
  }
  if (distance(at, home_) > disc_.radius && !isCovered) sayItMakesRoom(stage, self);
  const Errand errand{.goal = home_, .isResting = true};
  const Next next = co_await mover_.step(stage, self, errand);
  if (next.outcome != Outcome::running || hasTriedLongEnough(stage, self)) stayAt(at);
  co_return {};
}

void RestingBody::sayItMakesRoom(Stage& stage, const Agent& self) {
  if (std::exchange(hasSaidSo_, true)) return;
  stage.record({stage.now(), self.index, "give-way", "Makes room, and will go back to its place if it can.",
                Value::record({{"at", home_}})});
}

void RestingBody::lookForLayBy(const Stage& stage, const Agent& self) {
  const NeighbourGrid& everyone = discsNow(stage);
  const Disc& body = everyone[self.index];
  if (!body.precedence.isHeldUp() || (stage.now() < layByEndsAt_ && layBy_.goesFirst)) return;
  const Neighbours neighbours = everyone.around(self.index, 6 + 2 * disc_.radius);
  const NearWalls walls = Walls(stage.mobilityOf(self)).near(body.at, body.radius);
  const Disc* pusher = pusherOf(body, home_, neighbours, walls);
  if (pusher == nullptr) return;
  const std::optional<LayBy> layBy = findLayBy(body, *pusher, neighbours, stage.mobilityOf(self));
  if (!layBy) return;
  layBy_ = {.goal = layBy->at, .isResting = true, .goesFirst = true};
  layByEndsAt_ = stage.now() + secondsInALayBy +
                 2 * (layBy->steps + 1) / std::min(self.speed, pusher->precedence.topSpeed);
  mover_.renewPatience();
}

Request<> RestingBody::keepToLayBy(Stage& stage, Agent& self) {
  sayItMakesRoom(stage, self);
  secondsReturning_ = longestWay_ = 0;
  const Next next = co_await mover_.step(stage, self, layBy_);
  if (next.outcome == Outcome::running) co_return {};
  layBy_.goesFirst = false;
  layByEndsAt_ = std::min(layByEndsAt_, stage.now() + secondsInALayBy);
  mover_.stand(stage, self, {});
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
