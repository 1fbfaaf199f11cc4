#pragma once

#include <optional>

#include "motion/probing/body.hpp"

namespace headoff {

// The world's geometry at one instant, which is all that a probing body can sense. Headings are unit vectors.
class Caster {
 public:
  virtual ~Caster() = default;

  // A level probe of no thickness.
  virtual std::optional<Hit> castRay(Vec from, double height, Vec heading, double reach) const = 0;
  // What stops the whole body within `reach`: a solid above its highest step, or the edge of a deep drop.
  virtual std::optional<Hit> sweep(const Body& body, Vec heading, double reach) const = 0;

  // It overlaps nothing, not even another body.
  virtual bool fits(const Body& body) const = 0;
  // It overlaps the ground or an obstacle.
  virtual bool isEmbedded(const Body& body) const = 0;
  // It is neither embedded, nor over a pit that it would fall into.
  virtual bool canStay(const Body& body) const = 0;
  // The highest thing under it that it could stand on. A pit's is -ceiling.
  virtual double groundUnder(const Body& body) const = 0;

  // Whether the straight way enters a wall of the map itself, other than one in which it starts.
  virtual bool isWalledOff(Vec /*from*/, Vec /*to*/) const { return false; }

  // The height of the ground itself, without what stands on it.
  virtual double floorAt(Vec /*point*/) const { return 0; }
  // By how much the ground divides a body's speed.
  virtual double costAt(Vec /*point*/) const { return 1; }
};

}  // namespace headoff
