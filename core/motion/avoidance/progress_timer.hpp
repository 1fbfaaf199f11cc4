#pragma once

#include <algorithm>

#include "base/geometry.hpp"

namespace headoff {

// Notices when a body has got no nearer to its goal for too long.
class ProgressTimer {
 public:
  // Lets that much time pass. True when the body is nearer than it has ever been.
  bool note(double seconds, double remaining);
  // Its way has been measured anew, which is neither progress nor a setback.
  void shift(double change) { leastRemaining_ += change; }
  // Whoever queues behind a body that is getting on is not stuck.
  void queueBehind(const ProgressTimer& ahead) { quietFor_ = std::min(quietFor_, ahead.quietFor_); }
  // One who sets out afresh again and again always seems to be getting on, so the wait for it has a limit.
  bool mayWaitForRoamer() const { return sinceOwnProgress_ < longestWaitForRoamer; }

  double secondsWithoutProgress() const { return quietFor_; }
  // A slow or heavy body is given longer, and so is one that has been pushed back.
  bool isStuck(double speed, double acceleration) const;

 private:
  static constexpr double longestWaitForRoamer = 30;  // seconds

  double leastRemaining_ = infinity;
  double setback_ = 0;
  double quietFor_ = 0;
  double sinceOwnProgress_ = 0;  // which no queue resets
};

}  // namespace headoff
