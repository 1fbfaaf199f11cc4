#pragma once

#include <map>
#include <optional>
#include <vector>

#include "motion/avoidance/disc.hpp"
#include "motion/steering/places.hpp"
#include "sim/stage.hpp"

namespace headoff {

// What steered agents know of one another: who goes first, and who has which place. It also moves those whose
// tasks have ended, which make room for others.
class Bodies : public Cloneable<Bodies, System> {
 public:
  void configure(Stage& /*stage*/, const Value& /*value*/) override {}
  Request<> catchUp(Stage& stage) override;
  bool busy(const Stage& stage) const override;

  void noteStep(const Agent& agent, const Disc& after, double now);
  // What the agent had decided before that time, or null when it was not steering then.
  const Disc* lastStepOf(const Agent& agent, double time) const;

  // How many have claimed a place at that goal, as of the last claim.
  int claimsAt(const Stage& stage, Cell goal) const;
  // The goal itself, or the nearest place that is free. It is the agent's for as long as that is its goal.
  Request<Vec> claimPlace(Stage& stage, Agent& agent, Cell goal, double radius);
  void claim(const Agent& agent, Cell goal, Place place);
  void dropClaim(const Agent& agent) { entryOf(agent).claim.reset(); }

 private:
  struct Claim {
    Cell goal;
    Place place;
  };
  // The latest step stays hidden until its instant is over, so that the order of thinking does not matter.
  struct Entry {
    std::optional<Disc> earlier;
    Disc latest;
    double steppedAt = -infinity;
    std::optional<Claim> claim;
  };

  Entry& entryOf(const Agent& agent);
  const Claim* claimOf(const Stage& stage, const Agent& agent) const;
  static Request<> moveThoseAtRest(Stage& stage);

  std::vector<Entry> entries_;      // by agent
  std::map<int, int> claimCounts_;  // by the index of the goal's cell
  int lastTick_ = 0;
};

}  // namespace headoff
