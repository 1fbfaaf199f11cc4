#include "motion/steering/hazards.hpp"

#include <algorithm>
#include <optional>

namespace headoff {
namespace {

// Tests the cells under the square round a disc, which is what obstacles wait for.
template <class Test>
bool squareTouches(Vec at, double radius, const Test& test) {
  const Cell first = nearestCell(at - Vec{radius, radius});
  const Cell last = nearestCell(at + Vec{radius, radius});
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      if (test(Cell{x, y})) return true;
    }
  }
  return false;
}

// The nearest safe cell in plain reach, with a liking for the way that it is going.
std::optional<Vec> refugeOf(const Disc& body, const Walls& walls, const IsThreatened& isThreatened) {
  const int range = 4 + static_cast<int>(body.radius);
  std::optional<Vec> best;
  double least = infinity;
  for (int y = -range; y <= range; ++y) {
    for (int x = -range; x <= range; ++x) {
      const Vec place = (nearestCell(body.at) + Cell{x, y}).centre();
      const double cost = distance(body.at, place) - 0.5 * dot(place - body.at, unit(body.velocity));
      if (cost >= least || squareTouches(place, body.radius, isThreatened)) continue;
      if (!walls.fits(place, body.radius) || !walls.isClear(body.at, place, body.radius / 4)) continue;
      least = cost;
      best = place;
    }
  }
  return best;
}

}  // namespace

void heedObstacles(Wish& wish, const Disc& body, const Walls& present, const Walls& planned,
                   const IsThreatened& isThreatened) {
  // An obstacle that has not come by now is waiting for somebody else.
  constexpr double patience = 3;
  const bool heedsThreats =
      isThreatened && (wish.isWaiting || body.progress.secondsWithoutProgress() < patience);
  const Vec heading = unit(wish.velocity);
  if (heedsThreats && squareTouches(body.at, body.radius, isThreatened)) {
    const std::optional<Vec> refuge = refugeOf(body, present, isThreatened);
    if (!refuge) return;
    wish.velocity = unit(*refuge - body.at) * wish.topSpeed;
    wish.isFleeing = true;
    return;
  }
  if (heading == Vec{}) return;
  // A narrower disc looks ahead, since the body slides past what it only grazes.
  const Vec ahead = body.at + heading * std::min(0.4, wish.remaining);
  const double radius = 0.7 * body.radius;
  const auto isShut = [&](Cell cell) { return present.blocks(cell) && !planned.blocks(cell); };
  if (squareTouches(ahead, radius, isShut)) {
    wish.velocity = {};
    wish.isWaiting = true;
  } else if (heedsThreats && squareTouches(ahead, radius, isThreatened)) {
    wish.velocity = {};
  }
}

}  // namespace headoff
