#include "tasks/mind/perception.hpp"

#include <algorithm>

#include "tasks/mind/situation.hpp"

namespace headoff {
namespace {

constexpr double loudnessOfShots = 3;  // they are heard this many times as far as steps

bool isOnTheMove(const Stage& stage, const Agent& agent) {
  // Only a move by hand starts a plan anew in mid-run.
  const double planStart = agent.plan.waypoints().front().time;
  const bool dragged = planStart > 0 && planStart > stage.now() - 1.5 * tickSeconds;
  return dragged || agent.plan.velocityBefore(stage.now()) != Vec{};
}

// A shot gives away both of its ends.
bool isGivenAway(const Agent& other, const Agent& self, Vec ear, double hearing, const Combat& combat) {
  return std::any_of(combat.recentShots().begin(), combat.recentShots().end(), [&](const Shot& shot) {
    const bool involvesOther = shot.shooter == other.index || shot.target == other.index;
    if (shot.shooter == self.index || !involvesOther) return false;
    return shot.target == self.index || distance(ear, shot.from) <= loudnessOfShots * hearing;
  });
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

void perceiveAgents(Senses& senses, Stage& stage, const Agent& self, std::span<const int> candidates,
                    const Combat& combat) {
  const Perceiver perceiver{stage.positionOf(self), self.pose.crouched};
  std::vector<Stimulus> stimuli;
  for (const int index : candidates) {
    const Agent& other = stage.agents()[index];
    if (!isStanding(stage, other)) continue;
    stimuli.push_back({.id = index,
                       .at = stage.positionOf(other),
                       .crouched = other.pose.crouched,
                       .isMoving = isOnTheMove(stage, other),
                       .isGivenAway = isGivenAway(other, self, perceiver.at, senses.ranges.hearing, combat)});
  }
  const bool targetIsDown = senses.target >= 0 && stage.agents()[senses.target].outcome == Outcome::stopped;
  senses.perceive(stage.grid(), stage.now(), perceiver, stimuli, targetIsDown);
  stage.charge(std::ssize(stimuli));
}

void drawSenses(const Senses& senses, const Stage& stage, const Agent& self, Overlay& overlay) {
  const Vec eye = stage.positionOf(self);
  const ViewCone cone = senses.coneFrom(eye);
  const std::vector<Vec> low = cone.outline(stage.grid(), Eyeline::crouching);
  const std::vector<Vec> whole = self.pose.crouched ? low : cone.outline(stage.grid(), Eyeline::standing);
  // The second lies over the first, so the view is paler where crouching hides.
  overlay.add(Form::polygon, Role::sense, "Sight", whole);
  overlay.add(Form::polygon, Role::sense, "", low);
  if (senses.ranges.hearing > 0) {
    overlay.add(Form::rings, Role::sense, "Hearing",
                std::vector{static_cast<float>(eye.x), static_cast<float>(eye.y),
                            static_cast<float>(senses.ranges.hearing)});
  }
  if (senses.lastKnown && !senses.sees)
    overlay.add(Form::markers, Role::aim, "Last known position", {*senses.lastKnown});
}

}  // namespace headoff
