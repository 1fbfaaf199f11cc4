#pragma once

#include <vector>

#include "motion/avoidance/avoidance.hpp"
#include "motion/crowd/heading_field.hpp"
#include "motion/steering/hazards.hpp"

namespace headoff {

struct CrowdSettings {
  DiscSettings disc;
  double speed = 4;
  double reach = 2;  // members leave when they are this near the goal
};

// Bodies that follow one field, and leave when they reach its goal.
class Crowd {
 public:
  // What the members that are left were doing at the last step.
  struct Census {
    int withoutAWay = 0;
    int stuck = 0;   // they have a way, and have long got no further along it
    int heldUp = 0;  // by one who stands still and does not yield
    int moving = 0;
  };

  // It may be called again at any time, but members keep their radius.
  void configure(const CrowdSettings& settings);
  void add(Vec at);
  // The members' ways are measured by another field from now on.
  void changeField(const HeadingField& from, const HeadingField& to);
  void renewPatience();

  const CrowdSettings& settings() const { return settings_; }
  const std::vector<Disc>& members() const { return members_; }
  int arrived() const { return arrived_; }
  const Census& census() const { return census_; }

  // `grid` is the map as it is now, which the field need not know. `everyone` holds the members in their
  // order from `firstIndex` on, among all others that they avoid. `painted` is as for Walls.
  void step(const Grid& grid, const HeadingField& field, const NeighbourGrid& everyone, int firstIndex,
            double seconds, const IsThreatened& isThreatened = {}, const Grid* painted = nullptr);

 private:
  void count(const Disc& member, const Wish& wish, const NeighbourGrid& everyone, int index);

  CrowdSettings settings_;
  std::vector<Disc> members_;
  int arrived_ = 0;
  Census census_;
};

}  // namespace headoff
