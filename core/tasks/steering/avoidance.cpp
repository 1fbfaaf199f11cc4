#include "tasks/steering/avoidance.hpp"

#include "tasks/steering/orca.hpp"

namespace headoff {
namespace {

constexpr double repulsionRange = 2;
constexpr double orcaRange = 2.5;

Vec capped(Vec v, double longest) {
  const double size = length(v);
  return size > longest ? v * (longest / size) : v;
}

Vec repulsion(const Disc& self, const Neighbours& neighbours) {
  Vec push;
  for (const Disc* other : neighbours) {
    push = push + unit(self.at - other->at) * (1 - distance(self.at, other->at) / repulsionRange);
  }
  return push;
}

}  // namespace

Params buildParams() {
  return {
      Param::choice("avoidance", "How it keeps clear of other bodies.", "orca",
                    {{"orca", "Picks the nearest safe velocity; others do their half."},
                     {"repulsion", "Is pushed away from everyone within 2 cells."},
                     {"none", "Passes through them."}}),
      Param::number("radius", "The size of the body.", 0.4, 0.1, 0.45, "cells").advanced(),
      Param::number("mass", "A heavier body turns and stops more slowly.", 1, 0.1, 100).advanced(),
      Param::number("force", "The most that it can push: acceleration × mass.", 20, 0.1, 10000).advanced()};
}

Build readBuild(const Value& validated) {
  const std::string& name = validated["avoidance"].text();
  return {validated["radius"].number(), validated["force"].number() / validated["mass"].number(),
          name == "orca" ? Avoidance::orca : (name == "repulsion" ? Avoidance::repulsion : Avoidance::none)};
}

Disc advanceDisc(const Neighbourhood& everyone, int index, const Build& build, Vec wanted, double topSpeed,
                 const Walls& walls, double seconds) {
  const Disc& self = everyone[index];
  if (build.avoidance == Avoidance::repulsion) {
    wanted = capped(wanted + repulsion(self, everyone.around(index, repulsionRange)) * topSpeed, topSpeed);
  }
  Vec velocity =
      capped(self.velocity + capped(wanted - self.velocity, build.acceleration * seconds), topSpeed);
  if (build.avoidance == Avoidance::orca) {
    // Safety outranks the limit on force, which therefore applies only to what the body prefers.
    const Neighbours neighbours = everyone.around(index, orcaRange + 2 * topSpeed * tickSeconds);
    if (neighbours.count > 0) velocity = orcaVelocity(self, velocity, topSpeed, neighbours, walls);
  }
  const Vec at = walls.slide(self.at, velocity * seconds, build.radius);
  return {at, (at - self.at) / seconds, self.radius, self.yields};
}

}  // namespace headoff
