#include "motion/avoidance/progress_timer.hpp"

namespace headoff {

bool ProgressTimer::note(double seconds, double remaining) {
  const double leastGain = std::min(0.05, remaining / 10);
  if (remaining < leastRemaining_ - leastGain) {
    *this = {};
    leastRemaining_ = remaining;
    return true;
  }
  quietFor_ += seconds;
  sinceOwnProgress_ += seconds;
  if (remaining < infinity) setback_ = std::max(setback_, remaining - leastRemaining_);
  return false;
}

bool ProgressTimer::isStuck(double speed, double acceleration) const {
  constexpr double timeout = 8;
  const double toRegainGround = (1 + setback_) / speed;
  const double toReachSpeed = std::min(speed / acceleration, std::sqrt(8 * (1 + setback_) / acceleration));
  return quietFor_ > timeout + toRegainGround + toReachSpeed;
}

}  // namespace headoff
