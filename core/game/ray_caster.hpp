#pragma once

#include "game/ray_prober.hpp"
#include "motion/probing/caster.hpp"

namespace headoff::game {

// Makes up sweeps, overlaps and the ground from a game's level rays. The ground is flat, and whatever is
// lower than a step goes unnoticed.
class RayCaster : public Caster {
 public:
  // `scale` is the game's length for one of the probing library's. The cast must outlive it.
  RayCaster(const Cast& cast, double scale) : cast_(&cast), scale_(scale) {}

  std::optional<Hit> castRay(Vec from, double height, Vec heading, double reach) const override;
  std::optional<Hit> sweep(const Body& body, Vec heading, double reach) const override;
  bool fits(const Body& body) const override;
  bool isEmbedded(const Body& body) const override { return !fits(body); }
  bool canStay(const Body& body) const override { return fits(body); }
  double groundUnder(const Body& body) const override;

 private:
  // One point of a body's outline, on its way.
  struct Feeler {
    Vec offset;    // from the body's centre
    Vec outwards;  // square to the side that it is on
    bool isCorner;
  };

  // Infinity when nothing is within reach.
  double distanceAlong(Vec from, double height, Vec heading, double reach) const;
  std::optional<Hit> feel(Vec centre, const Feeler& feeler, double height, Vec heading, double reach) const;
  std::optional<Hit> feelAcross(const Body& body, Vec outwards, double height, Vec shift) const;
  std::optional<Vec> faceAt(Vec from, Vec centre, double height, Vec heading, double range) const;
  bool overlapsAt(const Body& body, double height) const;

  const Cast* cast_;
  double scale_;
};

}  // namespace headoff::game
