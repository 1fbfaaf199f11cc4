#pragma once

#include "base/geometry.hpp"

namespace headoff {

// Notices when a steered body has got no nearer to its goal for too long.
class ProgressTimer {
 public:
  // The next distance counts as progress, whatever it is.
  void reset() { leastRemaining_ = infinity; }
  void note(double now, double remaining);

  double secondsWithoutProgress(double now) const { return now - progressAt_; }
  // A slow or heavy body is given longer.
  bool isStuck(double now, double speed, double acceleration) const;

 private:
  double leastRemaining_ = infinity;
  double progressAt_ = 0;
};

}  // namespace headoff
