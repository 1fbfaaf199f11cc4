#include "tasks/exploring/explorer.hpp"

#include "base/text.hpp"
#include "sim/scoring.hpp"
#include "tasks/exploring/words.hpp"
#include "tasks/traffic/walk_plan.hpp"
#include "traffic/walk.hpp"

namespace headoff {

Explorer::Explorer(const Value& task)
    : goal_(task["to"].cell()),
      unit_{.partial = task["partial"].flag(),
            .size = task["size"].integer(),
            .caution = task["caution"].number()},
      sight_(task.has("sight") ? task["sight"].number() : infinity),
      noteOnSettings_(noteOnUnusedSettings(task)) {
  // It names no destination, so that others rely on no more of its plan than the step in hand.
  traits_ = {.size = unit_.size, .plansAroundOthers = true};
}

Request<Next> Explorer::think(Stage& stage, Agent& self) {
  const double now = stage.now();
  unit_.abilities = self.abilities;
  if (unit_.size > 1) self.pose.width = unit_.size;
  const Grid& real = gridWithTimedDoorsOpen(stage);
  const Mobility mobility(real, self.abilities, unit_.size);
  const Departure departure = departureFrom(self.plan, mobility, now);
  const std::vector<Waypoint> toCentre = timeWalk(departure.point, {departure.cell}, mobility, self.speed);
  if (!stage.mayAllocate(exploration_ ? 0 : 2 * real.symbols().size())) co_return Next{};
  if (!exploration_) {
    exploration_ = std::make_unique<Exploration>(real, departure.cell, goal_, unit_, sight_);
    began_ = now;
  }
  const bool isSameMap = editsSeen_ == revisionWithout(stage, Clearing::movingObstacles);
  if (now < asideUntil_ && isSameMap && !hasMovingObstacles(stage)) co_return Next::at(asideUntil_);
  asideUntil_ = 0;
  if (self.plan.waypoints().back().at != toCentre.back().at || self.plan.endTime() > toCentre.back().time) {
    stage.follow(self, Route(toCentre));
  }
  noteEdits(stage, toCentre.back());

  co_await known().look(stage, departure.cell);
  unblockVacated(stage);
  co_await findSomeWay(stage, self);
  if (toCentre.back().time > now + timeTolerance) co_return Next::at(toCentre.back().time);
  if (known().path().empty() || !mobility.canStand(departure.cell)) co_return withoutPath(stage, self);
  obstacleWait_.end();
  if (known().path().size() == 1) co_return arrive(stage, self);
  co_return co_await stepOn(stage, self);
}

void Explorer::noteEdits(const Stage& stage, Waypoint start) {
  const int edits = revisionWithout(stage, Clearing::movingObstacles);
  if (std::exchange(editsSeen_, edits) == edits) return;
  sinceEdit_ = start;
  unblockThose(stage, [](const Blocker& blocker) { return blocker.owner == timedDoor; });
  if (known().goal() != goal_) known().headFor(goal_);
}

Request<> Explorer::repair(Stage& stage, Agent& self) {
  const std::optional<Repair> repair = co_await known().repair(stage, self);
  if (!repair || known().path().empty()) co_return {};
  Value details = Value::record({{"expanded", repair->expanded}});
  if (repair->afresh)
    details.set("afresh", repair->afresh->fromGoal).set("afreshFromWalker", repair->afresh->fromWalker);
  if (repair->shutAt) details.set("at", *repair->shutAt);
  stage.explain(self, "plan", repairInWords(*repair, known()) + std::exchange(noteOnSettings_, ""), details);
  co_return {};
}

// Before it believes that there is no way, it doubts whatever may have passed.
Request<> Explorer::findSomeWay(Stage& stage, Agent& self) {
  co_await repair(stage, self);
  if (!known().path().empty()) co_return {};
  unblockThose(stage, [&](const Blocker& blocker) { return blocker.mayMoveOn(stage); });
  co_await repair(stage, self);
  if (!known().path().empty()) co_return {};
  const bool hasForgotten = co_await known().forgetOutdated(stage);
  co_await repair(stage, self);
  if (known().path().empty() && unit_.partial) co_await headForNearest(stage, self);
  if (hasForgotten && !known().path().empty()) {
    stage.explain(self, "plan",
                  "All that it had seen shut the way, but some of that has changed, so it looks again.");
  }
  co_return {};
}

Request<> Explorer::headForNearest(Stage& stage, Agent& self) {
  const Grid map = known().map().grid();
  PathFinder finder(map);
  finder.begin(known().place(), goal_, unit_);
  co_await finder;
  const PathResult nearest = finder.result();
  Stage::countSearch(self, nearest.expanded);
  if (!nearest.hasPath()) co_return {};
  known().headFor(nearest.waypoints.back());
  co_return co_await repair(stage, self);
}

std::string Explorer::causeOfNoPath(const Stage& stage, const Agent& self) const {
  const Cell here = known().place();
  if (!blockers_.empty() && finderWithTimedDoorsOpen(stage).connected(here, goal_, self.abilities)) {
    const Blocker& last = blockers_.back();
    return last.owner == timedDoor ? say("the door at {} is never open for long enough", last.cell)
                                   : say("{} has parked in the way", quote(stage.agents()[last.owner].id));
  }
  const bool canStand = Mobility(gridWithTimedDoorsOpen(stage), self.abilities, unit_.size).canStand(here);
  return causeOfFailure(stage, canStand ? PathStatus::unreachable : PathStatus::startBlocked, here, goal_,
                        unit_);
}

Next Explorer::withoutPath(Stage& stage, Agent& self) {
  if (obstacleWait_.goesOn(stage, self, known().place(), goal_, unit_))
    return Next::at(obstacleWait_.endsAt());
  return Next::finish(Outcome::noPath, say("No path: {}.", causeOfNoPath(stage, self)));
}

Next Explorer::arrive(const Stage& stage, const Agent& self) {
  if (const Cell here = known().place(); here != goal_) {
    return Next::finish(Outcome::noPath, say("No path: {}, and {} is as near as it can get.",
                                             causeOfNoPath(stage, self), here));
  }
  arrival_ = stage.now();
  finalMap_ = std::make_shared<const Grid>(gridWithout(stage, Clearing::movingObstacles));
  return Next::finish(Outcome::arrived,
                      say("Reached {} at {} s.", goal_, arrival_) + totalsInWords(known().totals()));
}

void Explorer::draw(const Stage& stage, const Agent& self, Overlay& overlay) const {
  overlay.add(Form::markers, Role::goal, "Goal", {goal_.centre()});
  if (!exploration_) return;
  if (isWorthDrawing(stage)) known().drawFog(overlay);
  if (!self.running()) return;
  known().drawWork(overlay);
  const std::vector<Cell>& path = known().path();
  std::vector<Vec> ahead{stage.positionOf(self)};
  const bool hasLeftFirstCell = path.size() > 1 && self.plan.waypoints().back().at == path[1].centre();
  for (std::size_t step = hasLeftFirstCell ? 1 : 0; step < path.size(); ++step) {
    ahead.push_back(path[step].centre());
  }
  if (ahead.size() > 1) overlay.add(Form::line, Role::path, "Path", ahead);
}

LatestSearch Explorer::latestSearch(const Stage& /*stage*/) const {
  if (!exploration_) return {};
  return {.described = known().latestRepair()};
}

Request<std::optional<Score>> Explorer::score(const Stage& stage, const Agent& self) const {
  if (!exploration_) co_return std::nullopt;
  const Grid& map = finalMap_ ? *finalMap_ : gridWithout(stage, Clearing::movingObstacles);
  const SearchOptions exact{.size = unit_.size, .abilities = unit_.abilities, .caution = 0};
  const PathResult cheapest = co_await findPathForScore(stage, map, nearestCell(sinceEdit_.at), goal_, exact);
  Score score{.method = "dstar",
              .measure = "cost",
              .value = (arrival_ - began_) * self.speed,
              .best = (sinceEdit_.time - began_) * self.speed + cheapest.cost};
  if (arrival_ == infinity) {
    score.verdict = self.running() ? "Is on its way." + totalsInWords(known().totals()) : self.why;
    co_return score;
  }
  if (score.value - score.best <= 1e-6 * (1 + score.value)) score.best = score.value;
  score.verdict = excessInWords(score, known().isInFog()) + totalsInWords(known().totals());
  if (sinceEdit_.time > began_ + timeTolerance) {
    score.verdict += say(" Only the way since the last edit, from {} s, is judged.", sinceEdit_.time);
  }
  co_return score;
}

}  // namespace headoff
