#include "tasks/steering/discs.hpp"

#include <algorithm>

#include "base/sort.hpp"
#include "sim/obstacles.hpp"
#include "tasks/steering/bodies.hpp"
#include "tasks/steering/crowds.hpp"

namespace headoff {
namespace {

Avoidance avoidanceNamed(const std::string& name) {
  if (name == "orca") return Avoidance::orca;
  if (name == "rvo") return Avoidance::rvo;
  return name == "repulsion" ? Avoidance::repulsion : Avoidance::none;
}

Disc discOf(const Agent& agent, double time, const Bodies& bodies) {
  const Disc* steered = bodies.lastStepOf(agent, time);
  Disc disc = steered != nullptr ? *steered : Disc{.yields = agent.running() && agent.traits().yields};
  // Those who do not yield have said where they are going; the rest decide at this same instant.
  const bool hasDecided = steered == nullptr && (agent.announced || !agent.running());
  disc.velocity = hasDecided ? agent.plan.velocityAfter(time) : agent.plan.velocityBefore(time);
  disc.radius = agent.presentAt(time) ? agent.pose.width / 2 : 0;
  // A big grid walker is placed by its top-left cell.
  const double toCentre = agent.traits().isFreeBody ? 0 : (agent.traits().size - 1) / 2.0;
  disc.at = agent.plan.positionAt(time) + Vec{toCentre, toCentre};
  return disc;
}

struct SharedView {
  NeighbourGrid everyone;
  IsThreatened threats;
  double time = -1;
  int revision = 0;
};

const SharedView& viewNow(const Stage& stage) {
  auto& view = stage.scratch<SharedView>();
  if (view.time == stage.now() && view.revision == stage.revision()) return view;
  view.time = stage.now();
  view.revision = stage.revision();
  gatherDiscs(stage, view.time, view.everyone);
  view.threats = threatsOf(stage);
  return view;
}

}  // namespace

Params discParams() {
  const Param takesTurns = Param::flag(
      "takesTurns", "Takes turns at gaps, makes room for others, and goes round those who stay put.", true);
  return {
      Param::choice("avoidance", "How it keeps clear of other bodies.", "orca",
                    {{"orca", "Picks the nearest safe velocity; others do their half.", {takesTurns}},
                     {"rvo", "Tries 64 velocities, and weighs each one's detour against its danger."},
                     {"repulsion", "Is pushed away from everyone within 2 cells."},
                     {"none", "Passes through them."}}),
      Param::number("radius", "The size of the body. Above 0.45, it needs a gap of several cells.", 0.4, 0.1,
                    4, "cells")
          .advanced(),
      Param::number("mass", "A heavier body turns and stops more slowly.", 1, 0.1, 100).advanced(),
      Param::number("force", "The most that it can push: acceleration × mass.", 20, 0.1, 10000).advanced()};
}

DiscSettings readDiscSettings(const Value& validated) {
  return {.radius = validated["radius"].number(),
          .acceleration = validated["force"].number() / validated["mass"].number(),
          .avoidance = avoidanceNamed(validated["avoidance"].text()),
          .takesTurns = validated["takesTurns"].flag()};
}

void gatherDiscs(const Stage& stage, double time, NeighbourGrid& everyone) {
  everyone.clear();
  const auto& bodies = stage.system<Bodies>();
  for (const Agent& agent : stage.agents()) everyone.add(discOf(agent, time, bodies));
  stage.system<Crowds>().addMembersTo(everyone);
  everyone.sort();
}

const NeighbourGrid& discsNow(const Stage& stage) { return viewNow(stage).everyone; }
const IsThreatened& threatsNow(const Stage& stage) { return viewNow(stage).threats; }

std::vector<Cell> cellsOfStanders(const Stage& stage, const NeighbourGrid& everyone, Cell goal, int ignored) {
  std::vector<Cell> cells;
  for (const Agent& agent : stage.agents()) {
    const Disc& disc = everyone[agent.index];
    if (agent.index == ignored || disc.radius == 0 || disc.yields || disc.velocity != Vec{}) continue;
    const Vec half = Vec{disc.radius, disc.radius} * 0.7;
    const Cell first = nearestCell(disc.at - half);
    const Cell last = nearestCell(disc.at + half);
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) {
        if (Cell{x, y} != goal && stage.grid().contains({x, y})) cells.push_back({x, y});
      }
    }
  }
  return cells;
}

IsThreatened threatsOf(const Stage& stage) {
  std::vector<Cell> cells = cellsAwaited(stage);
  if (cells.empty()) return {};
  const auto byRows = [](Cell a, Cell b) { return a.y != b.y ? a.y < b.y : a.x < b.x; };
  sortAll(cells, byRows);
  return [byRows, cells = std::move(cells)](Cell cell) {
    return std::binary_search(cells.begin(), cells.end(), cell, byRows);
  };
}

}  // namespace headoff
