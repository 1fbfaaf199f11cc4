#include "tasks/probing/poses.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "motion/probing/depenetration.hpp"
#include "tasks/probing/agent_body.hpp"
#include "tasks/probing/probe_words.hpp"
#include "tasks/probing/scene_caster.hpp"

namespace headoff {
namespace {

constexpr double squeezedWalker = 0.4;
constexpr double crampedWithin = 0.8;

struct Passing {
  Cell cell;
  Mode mode;
  double distance;
};

std::optional<Mode> easiestMode(const Tile& tile, const Abilities& abilities) {
  if (tile.wall) return std::nullopt;
  for (const Mode mode : {Mode::fly, Mode::jump, Mode::crawl, Mode::squeeze}) {
    const bool shared = tile.difficulty.has(mode) && abilities.has(mode);
    if (shared && tile.difficulty[mode] - abilities[mode] <= entryCost(tile, abilities)) return mode;
  }
  return std::nullopt;
}

// The nearer end of the walker's step that is a passable obstacle.
std::optional<Passing> passingOf(const Stage& stage, const Agent& agent) {
  const Vec at = stage.positionOf(agent);
  const Vec heading = unit(agent.plan.velocityAfter(stage.now()));
  for (const double ahead : {0.0, 0.49, -0.49}) {
    const Cell cell = nearestCell(at + heading * ahead);
    const std::optional<Mode> mode = easiestMode(stage.grid().tile(cell), agent.abilities);
    if (mode) return Passing{cell, *mode, distance(at, cell.centre())};
  }
  return std::nullopt;
}

void explainPassing(Stage& stage, const Agent& agent, const Passing& passing) {
  constexpr std::array verbs{"Jumps", "Crawls", "Flies", "Squeezes"};
  const Tile& tile = stage.grid().tile(passing.cell);
  const int mode = static_cast<int>(passing.mode);
  stage.record({stage.now(), agent.index, modeNames[mode],
                say("{} at {}: difficulty {} against ability {} adds {} to the cost of each cell.",
                    verbs[mode], passing.cell, tile.difficulty[passing.mode], agent.abilities[passing.mode],
                    entryCost(tile, agent.abilities)),
                Value::record({{"at", passing.cell}})});
}

bool isRestingBox(const Stage& stage, const Agent& agent) {
  return agent.pose.isBox && !agent.running() && stage.isPresent(agent);
}

// True when it had to move.
bool keepClear(Stage& stage, Agent& agent) {
  const SceneCaster caster(stage, agent);
  Body body = bodyOf(stage, agent);
  const Vec from = body.at;
  body.crouched = agent.pose.crouched;
  if (!caster.canStay(body)) {
    const std::optional<Body> freed = depenetrate(body, caster);
    if (!freed) return false;
    explainEvent(stage, agent, {from, probe_reason::Displaced{body, *freed}});
    body = *freed;
  }
  showBody(body, caster, agent.pose);
  if (body.at == from) return false;
  stage.follow(agent, Route({{from, stage.now()}, {body.at, stage.nextTickTime()}}));
  return true;
}

}  // namespace

void PoseKeeper::poseWalker(Stage& stage, Agent& agent) {
  Pose& pose = agent.pose;
  const std::optional<Passing> passing = passingOf(stage, agent);
  pose.lift = agent.abilities.has(Mode::fly) ? hoverLift : 0;
  if (!passing && !crossing_.contains(agent.index)) return;
  pose.crouched = false;
  if (pose.width <= 1) pose.width = Pose{}.width;
  if (!passing) {
    crossing_.erase(agent.index);
    return;
  }
  const auto before = crossing_.find(agent.index);
  if (before == crossing_.end() || before->second != passing->mode) explainPassing(stage, agent, *passing);
  crossing_[agent.index] = passing->mode;
  const double arc = std::max(0.0, 1 - passing->distance * passing->distance);
  const bool cramped = passing->distance < crampedWithin;
  if (passing->mode == Mode::jump) pose.lift += BodySize{}.jump * arc;
  if (passing->mode == Mode::fly) pose.lift += hoverLift * arc;
  if (passing->mode == Mode::crawl) pose.crouched = cramped;
  if (passing->mode == Mode::squeeze && cramped && pose.width <= 1) pose.width = squeezedWalker;
}

void PoseKeeper::update(Stage& stage) {
  const bool changed = revisionSeen_ != stage.revision();
  revisionSeen_ = stage.revision();
  for (Agent& agent : stage.agents()) {
    if (changed && isRestingBox(stage, agent)) {
      const bool wasPushed = keepClear(stage, agent);
      if (wasPushed) pushEnds_ = stage.nextTickTime();
    }
    if (!agent.pose.isBox && agent.abilities.any() && stage.isPresent(agent)) poseWalker(stage, agent);
  }
}

bool PoseKeeper::busy(const Stage& stage) const {
  if (stage.now() < pushEnds_) return true;
  return revisionSeen_ != stage.revision() &&
         std::any_of(stage.agents().begin(), stage.agents().end(), [&](const Agent& agent) {
           return isRestingBox(stage, agent) && !SceneCaster(stage).canStay(bodyOf(stage, agent));
         });
}

}  // namespace headoff
