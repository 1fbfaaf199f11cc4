#pragma once

#include "sim/stage.hpp"

namespace headoff {

// Explains the waits for timed doors in a plan that no navigator made.
class DoorNotice {
 public:
  // Call it at the end of each thought. Each wait becomes one event.
  void tell(Stage& stage, Agent& self);

 private:
  double toldUntil_ = -infinity;
};

}  // namespace headoff
