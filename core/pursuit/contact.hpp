#pragma once

#include "base/route.hpp"

// The earliest catch on one step of the pursuer and one leg of the target, in closed form.
namespace headoff {

// A stretch of the target's route at constant velocity.
struct Leg {
  Vec from;
  Vec velocity;
  double begin = 0;
  double end = 0;  // infinity once parked

  Vec positionAt(double time) const { return from + velocity * (time - begin); }
};

// A step that the pursuer may begin at any time from `earliest` to `latest`.
struct StepChance {
  Vec from;
  Vec to;
  double duration = 0;
  double earliest = 0;
  double latest = infinity;
};

struct Contact {
  double time = infinity;  // infinity for none
  double departure = 0;    // when to begin the step
};

// For a pursuer that stands at `at` between those times.
double contactStanding(const Leg& leg, Vec at, double from, double until, double radius = catchRadius);
// Catches at the two ends of the step are left to contactStanding.
Contact contactOnStep(const Leg& leg, const StepChance& step, double radius = catchRadius);
// When the step can first be within the radius of any point of the leg, wherever the target is then.
double firstTimeNear(const Leg& leg, const StepChance& step, double radius);

}  // namespace headoff
