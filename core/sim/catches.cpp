#include "sim/catches.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace headoff {
namespace {

constexpr double sameInstant = 1e-9;

// Infinity without a catch. The time before the pursuer's last thought has already been looked at.
double catchTime(const Stage& stage, const Agent& pursuer, double until) {
  if (!pursuer.running() || pursuer.next.target < 0) return infinity;
  const Agent& target = stage.agents()[pursuer.next.target];
  if (target.removed || target.wasCaught) return infinity;
  // A plan that starts later than this was laid down by a move by hand.
  const double from =
      std::max({timeOfTick(stage.tick() - 1), pursuer.thoughtAt, target.plan.waypoints().front().time});
  return firstCatch(pursuer.plan, target.plan, from, until, pursuer.traits().reach).value_or(infinity);
}

void explainAt(StageControl& stage, double time, Agent& agent, const char* type, const std::string& why,
               Value details) {
  agent.why = why;
  stage.record({time, agent.index, type, why, std::move(details)});
}

void resolveCatchesOf(StageControl& stage, Agent& target, double until) {
  std::vector<std::pair<Agent*, double>> pursuers;
  double first = infinity;
  for (Agent& agent : stage.agents()) {
    if (agent.next.target != target.index) continue;
    pursuers.emplace_back(&agent, catchTime(stage, agent, until));
    first = std::min(first, pursuers.back().second);
  }
  if (first == infinity) return;

  // Within one tick, a pursuer may be caught first, or the target may make a catch of its own.
  const std::size_t eventsBefore = stage.events().size();
  const double earlier = first - 2 * sameInstant;
  for (const auto& [pursuer, time] : pursuers) {
    if (time <= first + sameInstant && pursuer->hunted) resolveCatchesOf(stage, *pursuer, earlier);
  }
  if (catchTime(stage, target, earlier) < infinity)
    resolveCatchesOf(stage, stage.agents()[target.next.target], earlier);
  if (stage.events().size() != eventsBefore) return resolveCatchesOf(stage, target, until);

  const Vec place = target.plan.positionAt(first);
  for (const auto& [pursuer, time] : pursuers) {
    if (time > first + sameInstant) continue;
    stage.stop(*pursuer, first, Outcome::caught);
    explainAt(stage, first, *pursuer, "catch",
              say("Catches {} at {} s, near {}.", target.id, first, nearestCell(place)),
              Value::record({{"target", target.id}, {"at", place}}));
    target.why = say("Is caught by {} at {} s.", pursuer->id, first);
  }
  target.wasCaught = true;
  stage.follow(target, Route({{place, first}}));  // also when it would have vanished at this instant
  stage.stop(target, first, Outcome::stopped);
}

void resolveCatchBy(StageControl& stage, const Agent& pursuer, double until) {
  if (catchTime(stage, pursuer, until) < infinity)
    resolveCatchesOf(stage, stage.agents()[pursuer.next.target], until);
}

}  // namespace

void resolveCatchesAround(StageControl& stage, Agent& agent, double until) {
  resolveCatchBy(stage, agent, until);
  if (agent.hunted) resolveCatchesOf(stage, agent, until);
}

void resolveAllCatches(StageControl& stage, double until) {
  for (const Agent& agent : stage.agents()) resolveCatchBy(stage, agent, until);
}

}  // namespace headoff
