#pragma once

#include "base/geometry.hpp"
#include "motion/avoidance/progress_timer.hpp"

namespace headoff {

// Backing off leads into the outer corner of a bend. So a body that is pushed there goes round it first, and
// waits beyond it for the pusher.
struct Sidestep {
  Vec to;
  double walksFor = 0;  // seconds
  double waitsFor = 0;
  double rank = 0;  // while it walks: before its pusher, even if that is making one too
};

// A body's part in taking turns. It carries this from step to step, and its neighbours read it.
struct Precedence {
  double rank = infinity;  // the lower goes first; infinity for one that takes no turns
  Vec intent;              // the velocity that it would have if those after it were out of its way
  double topSpeed = 0;
  double heldUpFor = 0;   // the seconds for which it still counts as held up
  double stalledFor = 0;  // for how long going first has got it nowhere
  int concessions = 0;    // how often it has backed down since it last made progress
  bool isResting = false;
  bool roams = false;  // it may never run out of goals, as a mind or a pursuer
  Sidestep sidestep{};

  bool isHeldUp() const { return heldUpFor > 0; }
};

// A free body, as others see it.
struct Disc {
  Vec at;
  Vec velocity;
  double radius = 0;
  bool yields = false;  // it takes its half of any avoiding
  Precedence precedence{};
  ProgressTimer progress{};
};

}  // namespace headoff
