#include "game/disc_step.hpp"

#include <algorithm>
#include <optional>

#include "game/body_checks.hpp"
#include "motion/avoidance/orca.hpp"

namespace headoff::game {
namespace {

// A direction of its own for each body, which does not lead into a wall.
Vec leaningOf(int index, const NearWalls& walls) {
  constexpr double goldenAngle = 137.5077640500378;
  Vec leaning = direction(goldenAngle * (index + 1));
  for (const NearWalls::Wall& wall : walls)
    leaning = leaning - wall.away * (2 * std::min(0.0, dot(leaning, wall.away)));
  return leaning;
}

// Games spawn bodies on one spot, where ORCA leaves the inner ones no way to go. So those that overlap push
// each other apart, and do nothing else. This is the move, if the disc is one of them.
std::optional<Vec> pushApart(const NeighbourGrid& everyone, int index, double topSpeed,
                             const NearWalls& walls) {
  const Disc& self = everyone[index];
  const bool getsOn = 4 * dot(self.velocity, self.velocity) > topSpeed * topSpeed;
  if (getsOn && !self.precedence.isHeldUp()) return std::nullopt;
  std::optional<Vec> push;
  for (const Disc* other : everyone.around(index, 2 * self.radius)) {
    const double apart = distance(self.at, other->at);
    const double reach = self.radius + other->radius;
    if (apart > 0.995 * reach) continue;
    const Vec away = apart < reach / 8 ? leaningOf(index, walls) : (self.at - other->at) / apart;
    push = push.value_or(Vec{}) + away * ((1.05 * reach - apart) / 2);
  }
  return push;
}

// True if the wish has been replaced by a push.
bool scatters(const NeighbourGrid& everyone, int index, Wish& wish, const NearWalls& walls, double seconds) {
  const std::optional<Vec> push = pushApart(everyone, index, wish.topSpeed, walls);
  if (push) wish.velocity = limited(*push / seconds, wish.topSpeed);
  return push.has_value();
}

Disc carriedOver(Disc disc, bool isScattering) {
  if (isScattering) disc.precedence.heldUpFor = orcaHorizon;
  // A game's bodies have no goal at which a concession is forgiven, so getting on again does that.
  if (!disc.precedence.isHeldUp()) disc.precedence.concessions = 0;
  return disc;
}

}  // namespace

Disc stepAmongCells(const NeighbourGrid& everyone, int index, Wish wish, const Walls& walls, double seconds) {
  const bool isScattering =
      scatters(everyone, index, wish, walls.near(everyone[index].at, everyone[index].radius), seconds);
  const DiscSettings settings{.radius = everyone[index].radius,
                              .acceleration = infinity,
                              .avoidance = isScattering ? Avoidance::none : Avoidance::orca};
  return carriedOver(advanceDisc(everyone, index, settings, wish, walls, {seconds}), isScattering);
}

Disc stepBeside(const NeighbourGrid& everyone, int index, Wish wish, const NearWalls& walls, double seconds) {
  const bool isScattering = scatters(everyone, index, wish, walls, seconds);
  const Neighbours neighbours =
      isScattering ? Neighbours{} : everyone.ahead(index, wish.topSpeed, orcaHorizon, seconds);
  return carriedOver(takeTurn(everyone[index], wish, wish.velocity, neighbours, walls, seconds),
                     isScattering);
}

}  // namespace headoff::game
