#include "motion/steering/progress_timer.hpp"

#include <algorithm>

namespace headoff {

void ProgressTimer::note(double now, double remaining) {
  const double leastGain = std::min(0.05, remaining / 10);
  if (remaining >= leastRemaining_ - leastGain) return;
  leastRemaining_ = remaining;
  progressAt_ = now;
}

bool ProgressTimer::isStuck(double now, double speed, double acceleration) const {
  constexpr double timeout = 8;
  const double toCrossACell = 1 / speed;
  const double toReachSpeed = speed / acceleration;
  return secondsWithoutProgress(now) > timeout + toCrossACell + toReachSpeed;
}

}  // namespace headoff
