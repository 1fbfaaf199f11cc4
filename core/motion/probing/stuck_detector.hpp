#pragma once

#include <vector>

#include "motion/probing/method.hpp"

namespace headoff {

// Notices when obstructions keep coming and the goal gets no nearer.
class StuckDetector {
 public:
  explicit StuckDetector(int mostObstructions) : mostObstructions_(mostObstructions) {}

  // `remaining` is the method's own measure of the way still to go.
  void noteProgress(const ProbeContext& context, double remaining);
  void noteObstruction(Vec at, const Solid& obstacle);
  // Since it last got nearer.
  int obstructions() const { return obstructions_; }
  const std::optional<probe_reason::Stuck>& stuck() const { return stuck_; }

 private:
  int mostObstructions_;
  Vec goal_;
  double nearest_ = infinity;
  int obstructions_ = 0;
  std::vector<Vec> places_;  // of those by things that stand still
  std::uint64_t terrainStamp_ = 0;
  std::optional<probe_reason::Stuck> stuck_;
};

}  // namespace headoff
