#include "tasks/steering/discs.hpp"

#include "tasks/steering/crowds.hpp"

namespace headoff {
namespace {

Avoidance avoidanceNamed(const std::string& name) {
  if (name == "orca") return Avoidance::orca;
  return name == "repulsion" ? Avoidance::repulsion : Avoidance::none;
}

Disc discOf(const Agent& agent, double time) {
  // Those who do not yield have said where they are going; the rest decide at this same instant.
  const bool hasDecided = agent.announced || !agent.running();
  return {.at = agent.plan.positionAt(time),
          .velocity = hasDecided ? agent.plan.velocityAfter(time) : agent.plan.velocityBefore(time),
          .radius = agent.presentAt(time) ? agent.pose.width / 2 : 0,
          .yields = agent.running() && agent.traits().yields};
}

}  // namespace

Params discParams() {
  return {
      Param::choice("avoidance", "How it keeps clear of other bodies.", "orca",
                    {{"orca", "Picks the nearest safe velocity; others do their half."},
                     {"repulsion", "Is pushed away from everyone within 2 cells."},
                     {"none", "Passes through them."}}),
      Param::number("radius", "The size of the body.", 0.4, 0.1, 0.45, "cells").advanced(),
      Param::number("mass", "A heavier body turns and stops more slowly.", 1, 0.1, 100).advanced(),
      Param::number("force", "The most that it can push: acceleration × mass.", 20, 0.1, 10000).advanced()};
}

DiscSettings readDiscSettings(const Value& validated) {
  return {.radius = validated["radius"].number(),
          .acceleration = validated["force"].number() / validated["mass"].number(),
          .avoidance = avoidanceNamed(validated["avoidance"].text())};
}

void gatherDiscs(const Stage& stage, double time, NeighbourGrid& everyone) {
  everyone.clear();
  for (const Agent& agent : stage.agents()) everyone.add(discOf(agent, time));
  stage.system<Crowds>().addMembersTo(everyone);
  everyone.sort();
}

}  // namespace headoff
