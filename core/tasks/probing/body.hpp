#pragma once

#include <optional>

#include "tasks/probing/physique.hpp"
#include "tasks/probing/surroundings.hpp"

namespace headoff {

// A body stops this far short of what it walks into.
constexpr double standOff = 0.05;
// Whatever can fly is shown this far above the ground.
constexpr double hoverLift = 0.4;

// A box that walks, climbs and falls, and never enters a solid. It is a plain value, so a probe can be a
// copy of it put somewhere else.
struct Body {
  Physique physique;
  Abilities abilities;
  Vec at;
  double feet = 0;
  double footing = 0;  // the height at which it last stood; drops are measured from there
  bool airborne = false;
  bool crouched = false;
  bool squeezed = false;

  // Standing where the agent is, as nearly as its pose tells.
  static Body of(const Stage& stage, const Agent& agent);

  bool can(Mode mode) const { return abilities.has(mode); }
  double width() const { return squeezed ? physique.width / 2 : physique.width; }
  double height() const { return crouched ? physique.crouched : physique.height; }
  Footprint area() const { return Footprint::around(at, width()); }
  Body movedTo(Vec place) const;

  // What stops the whole box within `reach` along a unit vector: a solid, or the edge of a deep drop.
  std::optional<Hit> sweep(const Surroundings& around, Vec heading, double reach) const;
  bool fits(const Surroundings& around) const;
  // The highest thing under it that it could stand on.
  double ground(const Surroundings& around) const;
  // It is in no tile or box, and over no drop that it cannot take.
  bool canStay(const Surroundings& around) const;

  // Walks up to `step` towards a point, and returns what stopped it sooner, if anything did.
  std::optional<Hit> advance(const Surroundings& around, Vec to, double step);
  void showIn(Pose& pose, const Surroundings& around) const;
};

// The height of what is under this point, seen from `feet`. A pit's is -ceiling.
double surfaceUnder(const Surroundings& around, Vec point, double feet);

}  // namespace headoff
