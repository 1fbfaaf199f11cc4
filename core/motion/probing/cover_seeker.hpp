#pragma once

#include <optional>

#include "motion/probing/method.hpp"

namespace headoff {

// Keeps a probing body down behind low cover while its threat could see it.
class CoverSeeker {
 public:
  explicit CoverSeeker(double hideSeconds) : hideSeconds_(hideSeconds) {}

  // Looks round once a frame.
  void update(const ProbeContext& context);
  bool inCover() const { return toCover_.has_value(); }
  // It has just taken cover, and keeps still for a while before it creeps on.
  bool keepsStill(double now) const { return inCover() && now < hidesUntil_; }

  // Where the threat is, while it is in range and in view.
  std::optional<Vec> seenFrom() const { return seenFrom_; }
  std::optional<double> toCover() const { return toCover_; }
  // What it sees towards the threat, while it is in cover.
  std::optional<ProbeFrame> frame(const Body& body, const Caster& scenery) const;

 private:
  double hideSeconds_;
  std::optional<Vec> seenFrom_;
  std::optional<double> toCover_;
  double coveredAt_ = -infinity;
  double hidesUntil_ = 0;
};

}  // namespace headoff
