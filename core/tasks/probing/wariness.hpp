#pragma once

#include <optional>
#include <string>

#include "tasks/probing/pilot.hpp"

namespace headoff {

// Keeps a probing body down behind low cover while its `threat` could see it.
class Wariness {
 public:
  static Params params();
  explicit Wariness(const Value& task);

  // Looks round once a thought.
  void update(const Outing& outing);
  bool inCover() const { return cover_.has_value(); }
  // It has just taken cover, and keeps still for a while before it creeps on.
  bool keepsStill(double now) const { return inCover() && now < hidesUntil_; }
  // What it sees towards the threat, while it is in cover.
  std::optional<ProbeFrame> frame(const Body& body, const Surroundings& around) const;
  void draw(Vec at, Overlay& overlay) const;

 private:
  std::string threat_;
  double hideSeconds_;
  std::optional<Vec> seenFrom_;
  std::optional<double> cover_;
  double coveredAt_ = -infinity;
  double hidesUntil_ = 0;
};

}  // namespace headoff
