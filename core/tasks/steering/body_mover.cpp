#include "tasks/steering/body_mover.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "tasks/steering/bodies.hpp"
#include "tasks/steering/discs.hpp"

namespace headoff {
namespace {

// In search nodes.
constexpr Budget costOfAMove = 10;
// Beyond this, the straight way to a moving goal may cross costly ground.
constexpr double longestStraightRun = 4;
constexpr double secondsBetweenEvents = 2;

double topSpeedOf(const Stage& stage, const Agent& agent) {
  return agent.speed / stage.grid().tile(nearestCell(stage.positionOf(agent))).cost;
}

const char* nameOf(SteeringMode mode) {
  if (mode == SteeringMode::seek) return "seek";
  return mode == SteeringMode::arrive ? "seek and arrive" : "arriving at each node";
}

}  // namespace

Request<Next> BodyMover::step(Stage& stage, Agent& self, Errand errand) {
  self.pose.width = 2 * disc_.radius;
  const Vec at = stage.positionOf(self);
  const Walls walls(stage.mobilityOf(self), &stage.terrain());
  if (walls.blocks(nearestCell(at))) co_return escapeFromWall(stage, self, errand, walls);

  const Walls planned(Mobility(gridWithTimedDoorsOpen(stage), self.abilities));
  const bool mayGoStraight = errand.goalMoves || errand.isResting;
  const bool isNear = distance(at, errand.goal) < longestStraightRun;
  if (mayGoStraight && isNear && avoided_.empty() && planned.isClear(at, errand.goal, disc_.radius / 2)) {
    follower_.follow({errand.goal});
    fallsShort_ = false;
    revision_ = -1;
    wait_.end();
  } else if (needsPath(stage, at, errand, planned)) {
    const Next next = co_await replan(stage, self, errand);
    if (next.outcome != Outcome::running) co_return next;
  }
  if (!follower_.hasPath()) {
    stand(stage, self, errand);
    co_return Next::nextTick();
  }
  const bool isHeldUp = secondsWithoutProgress() > secondsBeforeDetour && stage.now() >= nextLookAt_;
  if (isHeldUp && disc_.hasRightOfWay()) co_await lookForDetour(stage, self, errand);
  co_return followPath(stage, self, errand, planned);
}

Next BodyMover::escapeFromWall(Stage& stage, Agent& self, const Errand& errand, const Walls& walls) {
  if (!walls.wayOut(stage.positionOf(self)) || isStuck(stage, self)) {
    return Next::finish(Outcome::stuck, "Cannot move: it is covered, with no free ground in reach.");
  }
  revision_ = -1;
  move(stage, self, {.remaining = infinity, .ignored = errand.ignored});
  return Next::nextTick();
}

bool BodyMover::needsPath(const Stage& stage, Vec at, const Errand& errand, const Walls& planned) const {
  const bool hasNewGoal =
      errand.goalMoves ? nearestCell(errand.goal) != nearestCell(goal_) : errand.goal != goal_;
  if (hasNewGoal || revision_ != unforeseenRevision(stage)) return true;
  if (!follower_.hasPath()) return stage.now() >= wait_.endsAt();
  // Looking along the whole leg takes too long for every tick.
  const bool looks =
      follower_.hasChangedCell(at) || (secondsWithoutProgress() > 0.2 && stage.tick() % 10 == 0);
  return looks && follower_.hasLostPath(at, planned);
}

BodyQuestion BodyMover::questionFor(Vec at, const Errand& errand) const {
  return {at, errand.goal, disc_.radius, mode_ == SteeringMode::arriveEach, search_, mesh_};
}

Request<Next> BodyMover::replan(Stage& stage, Agent& self, const Errand& errand) {
  const Vec at = stage.positionOf(self);
  BodyPath path;
  if (!avoided_.empty()) {
    BodyQuestion question = questionFor(at, errand);
    avoided_ = cellsOfStanders(stage, discsNow(stage), nearestCell(errand.goal), errand.ignored);
    question.options.avoid = avoided_;
    path = co_await findBodyPath(stage, self, std::move(question));
  }
  if (path.status != PathStatus::found) {
    avoided_.clear();
    BodyQuestion question = questionFor(at, errand);
    path = co_await findBodyPath(stage, self, std::move(question));
  }
  const bool isSameQuestion = goal_ == errand.goal && revision_ == unforeseenRevision(stage);
  goal_ = errand.goal;
  revision_ = unforeseenRevision(stage);
  // A way that opens for a moment, again and again, must not renew the wait of one who gets nowhere by it.
  const bool isFound = path.status == PathStatus::found;
  if (distance(at, waitsFrom_) > 1 || (isFound && (errand.isResting || errand.goalMoves))) wait_.end();
  if (!isFound) {
    if (wait_.endsAt() == infinity) waitsFrom_ = at;
    const bool waits = errand.isResting ? wait_.goesOn(stage, path.from, path.to, path.options)
                                        : wait_.goesOn(stage, self, path.from, path.to, path.options);
    if (waits) path.waypoints.clear();
    if (path.waypoints.empty()) {
      follower_ = {mode_, disc_};
      co_return waits ? Next::nextTick() : Next::finish(Outcome::noPath, explainFailure(stage, path));
    }
  }

  const double before = remainingFrom(at);
  // It may be pushed off its path, or change between the ways round a moving obstacle, for ever. Neither is a
  // fresh start.
  const bool isEdited = std::exchange(terrainStamp_, stage.terrain().stamp()) != stage.terrain().stamp();
  adopt(stage, at, errand, path, isEdited || (!isSameQuestion && !hasMovingObstacles(stage)));
  const bool isNews = !isSameQuestion && std::abs(remainingFrom(at) - before) > 1 &&
                      stage.now() >= planToldAt_ + secondsBetweenEvents;
  if (!errand.isResting && !errand.goalMoves && path.cost > 0 && (isEdited || isNews)) {
    planToldAt_ = stage.now();
    stage.explain(self, "plan",
                  say("Steers by {} along a path of cost {}, turning at up to {} cells/s².", nameOf(mode_),
                      path.cost, disc_.acceleration) +
                      path.note);
  }
  co_return Next::nextTick();
}

Request<> BodyMover::lookForDetour(Stage& stage, Agent& self, const Errand& errand) {
  constexpr double secondsBetweenLooks = 1;
  nextLookAt_ = stage.now() + secondsBetweenLooks;
  const NeighbourGrid& everyone = discsNow(stage);
  if (!isBesideAStander(everyone, self.index, errand.ignored)) co_return {};
  const Vec at = stage.positionOf(self);
  BodyQuestion question = questionFor(at, errand);
  question.options.avoid = cellsOfStanders(stage, everyone, nearestCell(errand.goal), errand.ignored);
  if (question.options.avoid == avoided_) co_return {};
  const BodyPath path = co_await findBodyPath(stage, self, std::move(question));
  if (path.status != PathStatus::found) co_return {};
  avoided_ = path.options.avoid;
  adopt(stage, at, errand, path, true);
  if (errand.isResting) co_return {};
  stage.explain(self, "plan",
                say("Is held up by somebody who stays put, so it goes round, at a cost of {}.", path.cost));
  co_return {};
}

void BodyMover::adopt(const Stage& stage, Vec at, const Errand& errand, const BodyPath& path, bool isNewWay) {
  const double before = remainingFrom(at);
  follower_.follow(path.waypoints);
  fallsShort_ = path.status == PathStatus::partial;
  goal_ = errand.goal;
  revision_ = unforeseenRevision(stage);
  if (before == infinity) {
    renewPatience();
  } else if (isNewWay && !errand.goalMoves) {
    progress_.shift(remainingFrom(at) - before);
  }
}

void BodyMover::renewPatienceIfAstir(Vec at, Vec goal) {
  if (distance(at, lastSeenAt_) < 1 && distance(at, goal) > 1 + 2 * disc_.radius) return;
  lastSeenAt_ = at;
  renewPatience();
}

bool BodyMover::isStuck(const Stage& stage, const Agent& self) const {
  if (!progress_.isStuck(topSpeedOf(stage, self), disc_.acceleration)) return false;
  return secondsWithoutProgress() > ObstacleWait::longestSeconds || !hasMovingObstacles(stage);
}

Next BodyMover::followPath(Stage& stage, Agent& self, const Errand& errand, const Walls& planned) {
  const Disc body = discsNow(stage)[self.index];
  const Cell goal = nearestCell(errand.goal);
  follower_.passWaypoints(body, planned, tickSeconds);
  const double remaining = remainingFrom(body.at);
  const bool isAtEnd = follower_.hasArrived(body, tickSeconds);
  if (fallsShort_ && (isAtEnd || (mode_ == SteeringMode::seek && remaining < 0.25))) {
    return Next::finish(Outcome::noPath, say("No path to {}: it has gone as near as it can, to {}.", goal,
                                             nearestCell(body.at)));
  }
  if (isAtEnd && !errand.goalMoves) {
    const double gap = distance(body.at, errand.goal);
    return Next::finish(Outcome::arrived,
                        gap < 0.1 ? say("Slows down and comes to rest on {} at {} s.", goal, stage.now())
                                  : say("Comes to rest at {} s, {} cells from {}, where it does not fit.",
                                        stage.now(), gap, goal));
  }
  const bool orbitsGoal = overshoots_ > 0;
  if (orbitsGoal) renewPatienceIfAstir(body.at, errand.goal);
  if (isStuck(stage, self)) {
    return Next::finish(Outcome::stuck,
                        say("Has got no nearer for {} s, with {} cells to go and no way past.",
                            secondsWithoutProgress(), remaining));
  }

  const double topSpeed = topSpeedOf(stage, self);
  Vec velocity = follower_.wantedVelocity(body.at, topSpeed, tickSeconds);
  if (follower_.nextWaypoint() == errand.goal) velocity = velocity + errand.goalVelocity;
  if (length(velocity) > topSpeed) velocity = unit(velocity) * topSpeed;
  const Disc moved = move(stage, self,
                          {.velocity = velocity,
                           .remaining = remaining + errand.remainingBeyond,
                           .isResting = errand.isResting || orbitsGoal,
                           .isFleeing = errand.goesFirst,
                           .ignored = errand.ignored});
  if (errand.isResting) return Next::nextTick();
  explainGivingWay(stage, self, moved);
  if (!errand.goalMoves && follower_.overshoots(body.at, moved.at) && ++overshoots_ == 1) {
    stage.explain(self, "overshoot",
                  say("Reaches {} at {} cells/s and runs past it, since seek never slows down.", goal,
                      length(moved.velocity)));
  }
  return Next::nextTick();
}

void BodyMover::stand(Stage& stage, Agent& self, const Errand& errand) {
  self.pose.width = 2 * disc_.radius;
  renewPatience();
  move(stage, self, {.isWaiting = true, .isResting = true, .ignored = errand.ignored});
}

void BodyMover::drive(Stage& stage, Agent& self, Vec velocity, double remaining) {
  move(stage, self, {.velocity = velocity, .remaining = remaining});
}

Disc BodyMover::move(Stage& stage, Agent& self, Wish wish) {
  const NeighbourGrid& everyone = discsNow(stage);
  const Disc& body = everyone[self.index];
  const Walls walls(stage.mobilityOf(self), &stage.terrain());
  wish.topSpeed = topSpeedOf(stage, self);
  const bool wasIdle = wish.isWaiting || wish.isResting;
  if (threatsNow(stage) || hasObstacles(stage, Clearing::timedDoors)) {
    const Walls planned(Mobility(gridWithTimedDoorsOpen(stage), self.abilities));
    heedObstacles(wish, body, walls, planned, threatsNow(stage));
  }
  if (!std::exchange(isWaiting_, wish.isWaiting) && wish.isWaiting && !wasIdle) {
    stage.explain(self, "wait", "Waits for the door in its way to open.", Value::record({{"at", body.at}}));
  }
  wanted_ = wish.velocity;

  const double end = stage.nextTickTime();
  Disc moved = advanceDisc(everyone, self.index, disc_, wish, walls, {end - stage.now(), tickSeconds});
  // Bodies that lean on one another would otherwise creep for ever.
  if (wish.isResting && distance(moved.at, body.at) < 1e-6) {
    moved.at = body.at;
    moved.velocity = {};
  }
  progress_.queueBehind(moved.progress);
  moved.progress = progress_;
  moved.yields = disc_.yields();
  moved.precedence.roams = self.traits().hasMind || !self.traits().target.empty();
  noteProgress(moved, wish, end - stage.now());
  progress_ = moved.progress;
  stage.system<Bodies>().noteStep(self, moved, stage.now());
  if (moved.at != body.at || self.plan.endTime() > stage.now()) {
    stage.follow(self, Route({{body.at, stage.now()}, {moved.at, end}}));
  }
  stage.charge(costOfAMove);
  return moved;
}

void BodyMover::explainGivingWay(Stage& stage, Agent& self, const Disc& moved) {
  if (!moved.precedence.isHeldUp() || dot(moved.velocity, wanted_) >= 0) return;
  const NeighbourGrid& everyone = discsNow(stage);
  const Disc* first = nullptr;
  for (const Disc* other : everyone.ahead(self.index, self.speed, 1, tickSeconds)) {
    const double rank = (first != nullptr ? first : &everyone[self.index])->precedence.rank;
    if (other->precedence.rank < rank) first = other;
  }
  if (first == nullptr) return;
  if (std::exchange(gaveWayAt_, stage.now()) + secondsBetweenEvents > stage.now()) return;
  const auto index = first - &everyone[0];
  const std::string name = index < std::ssize(stage.agents()) ? stage.agents()[index].id : "a crowd";
  stage.explain(self, "give-way", say("Backs off for {}, which has the right of way.", name),
                Value::record({{"at", moved.at}}));
}

void BodyMover::draw(const Stage& stage, const Agent& self, Overlay& overlay) const {
  if (!self.running() || !follower_.hasPath()) return;
  const Vec at = stage.positionOf(self);
  std::vector<Vec> ahead = follower_.waypointsAhead();
  ahead.insert(ahead.begin(), at);
  overlay.add(Form::line, Role::path, "Path", ahead);
  if (stage.now() < gaveWayAt_ + 0.3) overlay.label(Role::bad, at, "gives way");
  overlay.add(Form::cells, Role::rejected, "Goes round", avoided_);
  constexpr double arrowSeconds = 0.35;
  const Vec velocity = self.plan.velocityAfter(stage.now());
  overlay.add(Form::arrows, Role::predicted, "Wanted velocity", {at, at + wanted_ * arrowSeconds});
  overlay.add(Form::arrows, Role::detail, "Velocity", {at, at + velocity * arrowSeconds});
}

}  // namespace headoff
