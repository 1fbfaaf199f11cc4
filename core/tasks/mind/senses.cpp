#include "tasks/mind/senses.hpp"

#include <algorithm>

namespace headoff {
namespace {

constexpr double degreesPerTick = 6;
constexpr double loudnessOfShots = 3;  // they are heard this many times as far as steps

struct Signs {
  bool seen = false;
  bool heard = false;
  bool any() const { return seen || heard; }
};

Cone coneOf(const Senses& senses, Vec eye) {
  return {eye, senses.gaze, senses.ranges.sight, senses.ranges.cone};
}

bool makesSteps(const Stage& stage, const Agent& agent) {
  // Only a move by hand starts a plan anew in mid-run.
  const double planStart = agent.plan.waypoints().front().time;
  const bool dragged = planStart > 0 && planStart > stage.now() - 1.5 * tickSeconds;
  return !agent.pose.crouched && (dragged || agent.plan.velocityBefore(stage.now()) != Vec{});
}

// A shot gives away both of its ends.
bool isGivenAway(const Agent& other, const Agent& self, Vec ear, double hearing, const Combat& combat) {
  return std::any_of(combat.recentShots().begin(), combat.recentShots().end(), [&](const Shot& shot) {
    if (shot.shooter == self.index || (shot.shooter != other.index && shot.target != other.index))
      return false;
    return shot.target == self.index || distance(ear, shot.from) <= loudnessOfShots * hearing;
  });
}

Signs signsOf(const Agent& other, const Senses& senses, const Stage& stage, const Agent& self,
              const Combat& combat) {
  const Vec eye = stage.positionOf(self);
  const Vec at = stage.positionOf(other);
  const Eyeline eyeline = self.pose.crouched || other.pose.crouched ? Eyeline::crouching : Eyeline::standing;
  const double hearing = senses.ranges.hearing;
  return {.seen = coneOf(senses, eye).contains(at) && isInView(stage.grid(), eye, at, eyeline),
          .heard = (distance(eye, at) < hearing && makesSteps(stage, other)) ||
                   isGivenAway(other, self, eye, hearing, combat)};
}

}  // namespace

Params senseParams() {
  return {Param::number("sight", "How far it sees.", 8, 0, 100, "cells"),
          Param::number("cone", "How wide its view is.", 100, 1, 360, "degrees"),
          Param::number("hearing", "How far it hears steps, also through walls.", 2.5, 0, 100, "cells"),
          Param::number("memory", "How long it keeps the last known position.", 5, 0, 86400, "s")};
}

SenseRanges readSenseRanges(const Value& validatedMind) {
  return {validatedMind["sight"].number(), validatedMind["cone"].number(), validatedMind["hearing"].number(),
          validatedMind["memory"].number()};
}

void Senses::turnTowards(Vec heading) {
  if (heading == Vec{}) return;
  const Vec wanted = unit(heading);
  const Vec turn = direction(cross(gaze, wanted) < 0 ? -degreesPerTick : degreesPerTick);
  gaze = dot(gaze, wanted) >= turn.x ? wanted : unit(rotated(gaze, turn));
}

void Senses::perceive(const Stage& stage, const Agent& self, const std::vector<int>& suspects,
                      const Combat& combat) {
  const bool targetIsDown = target >= 0 && stage.agents()[target].outcome == Outcome::stopped;
  int chosen = -1;
  Signs signs;
  double bestRank = infinity;
  for (const int index : suspects) {
    const Agent& other = stage.agents()[index];
    if (!stage.isPresent(other) || other.outcome == Outcome::stopped) continue;
    const Signs its = signsOf(other, *this, stage, self, combat);
    const bool stays = index == target && (its.any() || lastKnown);
    const double rank =
        (its.any() ? 0 : 1e6) + (stays ? 0 : 1 + distance(stage.positionOf(self), stage.positionOf(other)));
    if (rank >= bestRank) continue;
    bestRank = rank;
    chosen = index;
    signs = its;
  }
  sees = signs.seen;
  hears = signs.heard;
  if (signs.any()) {
    if (!lastKnown) awareSince = stage.now();
    lastKnown = stage.positionOf(stage.agents()[chosen]);
    sensedAt = stage.now();
  } else if (targetIsDown || stage.now() - sensedAt >= ranges.memory - 1e-9) {
    lastKnown.reset();
    awareSince = infinity;
  }
  // A target that has gone is still the one that it remembers and reports on.
  if (signs.any() || (chosen >= 0 && !lastKnown)) target = chosen;
}

void Senses::draw(const Stage& stage, const Agent& self, Overlay& overlay) const {
  const Vec eye = stage.positionOf(self);
  const Cone cone = coneOf(*this, eye);
  const std::vector<Vec> low = cone.outline(stage.grid(), Eyeline::crouching);
  const std::vector<Vec> whole = self.pose.crouched ? low : cone.outline(stage.grid(), Eyeline::standing);
  // The second lies over the first, so the view is paler where crouching hides.
  overlay.add(Form::polygon, Role::sense, "Sight", whole);
  overlay.add(Form::polygon, Role::sense, "", low);
  if (ranges.hearing > 0) {
    overlay.add(Form::rings, Role::sense, "Hearing",
                std::vector{static_cast<float>(eye.x), static_cast<float>(eye.y),
                            static_cast<float>(ranges.hearing)});
  }
  if (lastKnown && !sees) overlay.add(Form::markers, Role::aim, "Last known position", {*lastKnown});
}

}  // namespace headoff
