#include "tasks/steering/steered_body.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "scene/search_settings.hpp"
#include "tasks/steering/bodies.hpp"
#include "tasks/steering/discs.hpp"
#include "tasks/steering/formations.hpp"

namespace headoff {
namespace {

// Beyond the group that has gathered, so that it has room to turn towards its place.
constexpr double claimingDistance = 2;

std::optional<FormationShape> readFormation(const Value& task) {
  if (!task.has("formation")) return std::nullopt;
  if (task["formation"].text() == "line") return FormationShape::line;
  return task["formation"].text() == "column" ? FormationShape::column : FormationShape::wedge;
}

}  // namespace

SteeringMode readSteeringMode(const Value& task) {
  if (task["steering"].text() == "seek") return SteeringMode::seek;
  return task["steering"].text() == "arrive" ? SteeringMode::arrive : SteeringMode::arriveEach;
}

SteeredBody::SteeredBody(const Value& task)
    : goal_(task["to"].cell()),
      mode_(readSteeringMode(task)),
      method_(task["steering"].text()),
      disc_(readDiscSettings(task)),
      formation_(readFormation(task)),
      mover_(mode_, disc_, readSearchOptions(task), MeshSettings::of(task)),
      place_(goal_.centre()) {
  traits_ = {
      .isFreeBody = true, .size = task["size"].integer(), .yields = disc_.yields(), .destination = goal_};
}

Request<Next> SteeredBody::think(Stage& stage, Agent& self) {
  if (!start_) setOut(stage, self);
  judge_.watch(stage);
  Next next;
  if (stage.system<Formations>().has(self)) {
    next = co_await march(stage, self);
  } else {
    next = co_await goAlone(stage, self);
  }
  if (next.outcome != Outcome::running) rest_.emplace(stage, self, disc_);
  co_return next;
}

void SteeredBody::setOut(Stage& stage, Agent& self) {
  start_ = {stage.positionOf(self), stage.now()};
  self.pose.width = 2 * disc_.radius;
  stage.system<Bodies>().dropClaim(self);
  auto& formations = stage.system<Formations>();
  formations.leave(self);
  if (formation_) formations.join(self, goal_, *formation_, disc_.radius);
}

Request<Next> SteeredBody::march(Stage& stage, Agent& self) {
  auto& formations = stage.system<Formations>();
  const std::optional<Formations::Station> station = formations.stationOf(self);
  if (station && !std::exchange(hasSlot_, true))
    stage.explain(self, "plan", say("Takes its slot in a formation bound for {}.", goal_));
  if (station) {
    if (std::exchange(hasNarrowed_, station->slot.hasNarrowed) != hasNarrowed_) {
      mover_.renewPatience();
      self.why = hasNarrowed_ ? "Falls into single file, since its slot would meet a wall."
                              : "Spreads out to its slot again.";
    }
  }
  if (!station || station->isBehind(stage.positionOf(self))) {
    mover_.stand(stage, self, {});
    co_return Next::nextTick();
  }
  if (station->isFinal) {
    takePlace(station->slot.at);
    stage.system<Bodies>().claim(self, goal_, {place_, disc_.radius});
  } else {
    const Errand errand{.goal = station->slot.at,
                        .goalMoves = true,
                        .goalVelocity = station->velocity,
                        .remainingBeyond = station->slot.remaining};
    const Next next = co_await mover_.step(stage, self, errand);
    if (next.outcome == Outcome::running) co_return next;
    mover_.renewPatience();
  }
  formations.leave(self);
  co_return co_await goAlone(stage, self);
}

void SteeredBody::takePlace(Vec place) {
  if (place != place_) mover_.renewPatience();
  place_ = place;
  hasClaimed_ = true;
}

Request<Next> SteeredBody::goAlone(Stage& stage, Agent& self) {
  auto& bodies = stage.system<Bodies>();
  const Vec at = stage.positionOf(self);
  const double groupReach = spreadOf(bodies.claimsAt(stage, goal_), disc_.radius) + claimingDistance;
  const bool spreads = mode_ != SteeringMode::seek && disc_.avoidance != Avoidance::none;
  const bool isNear = mover_.remainingFrom(at) < groupReach + 2 * disc_.radius;
  if (spreads && !hasClaimed_ && isNear)
    takePlace(co_await bodies.claimPlace(stage, self, goal_, disc_.radius));

  const Errand errand{.goal = place_};
  Next next = co_await mover_.step(stage, self, errand);
  const bool isHeldOff = next.outcome == Outcome::running && hasClaimed_ && bodies.claimsAt(stage, goal_) > 1;
  if (place_ == goal_.centre() && !isHeldOff) co_return next;
  if (next.outcome == Outcome::noPath) {
    // A wall may have been drawn on its place alone.
    takePlace(goal_.centre());
    bodies.dropClaim(self);
    co_return Next::nextTick();
  }
  // Among those who have arrived, one place is as good as another.
  const double fromGoal = distance(at, goal_.centre());
  const double patience = fromGoal < distance(place_, goal_.centre()) + 1 ? 1.5 : 4;  // seconds
  const bool isAmongThem = (isNear && fromGoal < groupReach - 0.5) || distance(at, place_) < 1.5;
  const bool isAtTheirEdge = next.outcome == Outcome::stuck && fromGoal < groupReach + 1;
  const bool settles = isAtTheirEdge || (isAmongThem && mover_.secondsWithoutProgress() > patience);
  if (!settles && next.outcome != Outcome::arrived) co_return next;
  if (settles) place_ = at;
  bodies.claim(self, goal_, {place_, disc_.radius});
  co_return Next::finish(Outcome::arrived,
                         say("Comes to rest at {} s, {} cells from {}, which it shares with others.",
                             stage.now(), fromGoal, goal_));
}

void SteeredBody::draw(const Stage& stage, const Agent& self, Overlay& overlay) const {
  overlay.add(Form::markers, Role::goal, "Goal", {goal_.centre()});
  const auto& formations = stage.system<Formations>();
  if (self.running() && formations.has(self)) {
    const std::optional<Formations::Station> station = formations.stationOf(self);
    if (station) overlay.add(Form::markers, Role::aim, "Slot", {station->slot.at});
  } else if (self.running() && place_ != goal_.centre()) {
    overlay.add(Form::markers, Role::aim, "Its place", {place_});
  }
  mover_.draw(stage, self, overlay);
  const std::optional<MeshSettings>& mesh = mover_.mesh();
  const auto drawsAMesh = [](const Agent& agent) {
    const auto* body = agent.behaviour.as<SteeredBody>();
    return body != nullptr && !agent.removed && body->mover_.mesh().has_value();
  };
  if (mesh && std::none_of(stage.agents().begin(), stage.agents().begin() + self.index, drawsAMesh)) {
    groundForBody(stage, self, *mesh, disc_.radius)->draw(self, overlay);
  }
}

Request<std::optional<Score>> SteeredBody::score(const Stage& stage, const Agent& self) const {
  const Waypoint start = start_.value_or(Waypoint{});
  const bool hasArrived = self.outcome == Outcome::arrived;
  const double cost = hasArrived ? (self.outcomeTime - start.time) * self.speed : infinity;
  const BestWay way = co_await judge_.findBest(stage, self, start.at, place_, cost);
  Score score{.method = method_, .best = start.time + way.amount / self.speed};
  if (hasArrived) {
    score.value = self.outcomeTime;
    if (way.amount == cost) score.best = score.value;
    score.verdict = say("At rest after {} s; a point without mass or neighbours would take {} s.",
                        score.value, score.best) +
                    way.caveat;
    if (start.time > 0) {
      score.verdict += say(" Only the way since it set out from {}, at {} s, is judged.",
                           nearestCell(start.at), start.time);
    }
  } else if (!self.running()) {
    score.verdict = self.why;
  } else if (mover_.overshoots() > 0) {
    score.verdict = say("Never settles: overshoot {} and counting.", mover_.overshoots());
  } else {
    score.verdict = "On its way.";
  }
  co_return score;
}

}  // namespace headoff
