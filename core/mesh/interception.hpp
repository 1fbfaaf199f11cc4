#pragma once

#include <vector>

#include "base/route.hpp"
#include "mesh/cone_search.hpp"

namespace headoff::navmesh {

struct Pursuer {
  Vec at;
  double speed = 1;  // above 0
  double reach = 0;
};

struct Interception {
  double time = infinity;
  MeshPath path;  // to where the target is then
};

// The route of a target that goes straight on until it meets a wall.
std::vector<Waypoint> routeUntilWall(const Mesh& mesh, Vec at, Vec velocity);

// The first time, from 0, at which the way to a target is at most speed × time + reach long.
//
// Within one cone the way is a constant plus a straight line, so that time is the root of a quadratic. Cones
// are taken in order of distance, so no window is missed, however soon it closes again.
class InterceptionSearch final : public ConeSearch {
 public:
  using ConeSearch::ConeSearch;

  // The route's times must not fall. The target stands at its start before it, and at its end after.
  Interception find(const Pursuer& pursuer, const std::vector<Waypoint>& route);
  void begin(const Pursuer& pursuer, const std::vector<Waypoint>& route);
  Interception result() const;

 private:
  // A stretch of the target's route at one velocity.
  struct Leg {
    Vec start;
    Vec velocity;
    double from;
    double until;

    Vec at(double time) const { return start + velocity * (time - from); }
    // Keeps what is left of the line, or within `slack` of it. False if that is nothing.
    bool clip(Vec point, Vec along, double slack);
  };

  void addLeg(const Waypoint& from, const Waypoint& to, const Place& start);
  double firstCatchOn(const Leg& leg, Vec root, double rootCost) const;
  double costOfEnding(int polygon, const Cone& cone, double rootCost) override;
  double estimateFrom(Vec root) const override { return ground_.distanceTo({root, root}); }
  double estimateThrough(const Cone& cone) const override;

  Pursuer pursuer_;
  bool isStartBlocked_ = false;
  std::vector<Leg> legs_;             // each within one polygon
  std::vector<std::uint64_t> index_;  // a polygon above the number of a leg in it, sorted
  Bounds ground_;                     // round all the legs
  Waypoint best_;
};

}  // namespace headoff::navmesh
