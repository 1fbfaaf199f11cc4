#pragma once

#include "motion/probing/solid.hpp"
#include "space/mobility.hpp"

namespace headoff {

// A body stops this far short of what it walks into.
constexpr double standOff = 0.05;
// Positions nearer than this differ only by rounding.
constexpr double samePosition = 1e-6;

struct BodySize {
  double width = 0.6;
  double height = 1.8;
  double crouched = 0.9;
  double jump = 1.0;
};

// A box that walks, climbs and falls. It is a plain value, so a probe can be a copy of it put somewhere else.
struct Body {
  BodySize size;
  Abilities abilities;
  Vec at;
  double feet = 0;
  double footing = 0;  // the height at which it last stood; drops are measured from there
  bool airborne = false;
  bool crouched = false;
  bool squeezed = false;

  bool can(Mode mode) const { return abilities.has(mode); }
  double width() const { return squeezed ? size.width / 2 : size.width; }
  double height() const { return crouched ? size.crouched : size.height; }
  Footprint area() const { return Footprint::around(at, width()); }
  Block block() const { return {area(), feet, feet + height()}; }
  // The heights of the ground that it can walk onto.
  double highestStep() const { return airborne ? feet : feet + Mobility::stepUpHeight; }
  double lowestStep() const { return footing - Mobility::ledgeHeight - touching; }

  Body movedTo(Vec place) const {
    Body moved = *this;
    moved.at = place;
    return moved;
  }
};

}  // namespace headoff
