#pragma once

#include <vector>

#include "motion/avoidance/avoidance.hpp"
#include "motion/crowd/heading_field.hpp"

namespace headoff {

struct CrowdSettings {
  DiscSettings disc;
  double speed = 4;
  double reach = 2;  // members leave when they are this near the goal
};

// Bodies that follow one field, and leave when they reach its goal.
class Crowd {
 public:
  // It may be called again at any time, but members keep their radius.
  void configure(const CrowdSettings& settings);
  void add(Vec at);

  const std::vector<Disc>& members() const { return members_; }
  int arrived() const { return arrived_; }
  // There are members, and at the last step none of them had a way to the goal.
  bool isStranded() const { return isStranded_; }

  // `everyone` holds the members in their order from `firstIndex` on, among all others that they avoid.
  void step(const Mobility& mobility, const HeadingField& field, const NeighbourGrid& everyone,
            int firstIndex, double seconds);

 private:
  CrowdSettings settings_;
  std::vector<Disc> members_;
  int arrived_ = 0;
  bool isStranded_ = false;
};

}  // namespace headoff
