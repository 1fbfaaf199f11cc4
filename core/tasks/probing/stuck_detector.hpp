#pragma once

#include <string>
#include <vector>

#include "tasks/probing/pilot.hpp"

namespace headoff {

// Notices when obstructions keep coming and the goal gets no nearer.
class StuckDetector {
 public:
  explicit StuckDetector(const Value& task) : limit_(task["patience"].integer()) {}
  static Param param();

  // `remaining` is the pilot's own measure of the way still to go.
  void noteProgress(const Outing& outing, double remaining);
  void noteObstruction(const Outing& outing, const Solid& solid);
  int setbacks() const { return obstructions_; }
  // Empty until it has run out.
  const std::string& complaint() const { return complaint_; }

 private:
  int limit_;
  Vec goal_;
  double best_ = infinity;
  int obstructions_ = 0;
  std::vector<Vec> places_;  // of those by things that stand still
  std::uint64_t terrain_ = 0;
  std::string complaint_;
};

}  // namespace headoff
