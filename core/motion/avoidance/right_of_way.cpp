#include "motion/avoidance/right_of_way.hpp"

#include <algorithm>
#include <optional>

#include "motion/avoidance/orca.hpp"
#include "motion/avoidance/sidestep.hpp"

namespace headoff {
namespace {

constexpr double rankOfTheUnyielding = -1;
constexpr double rankOfAConcession = 1e4;
constexpr double rankOfTheResting = 1e9;
constexpr double heldUpSeconds = 0.5;
constexpr double secondsBeforeConceding = 1;
constexpr double touchingGap = 0.02;

enum class Standing { equal, ahead, behind };

Standing standingOf(const Disc& other, const Disc& self) {
  if (!other.yields) return Standing::ahead;
  const Precedence& theirs = other.precedence;
  const Precedence& ours = self.precedence;
  const bool bothTakeTurns = theirs.rank < infinity && ours.rank < infinity;
  if (!bothTakeTurns || (!theirs.isHeldUp() && !ours.isHeldUp())) return Standing::equal;
  // Both live in one array, so their order settles a tie.
  const bool isAhead = theirs.rank != ours.rank ? theirs.rank < ours.rank : &other < &self;
  return isAhead ? Standing::ahead : Standing::behind;
}

double rankOf(const Disc& disc) { return disc.yields ? disc.precedence.rank : rankOfTheUnyielding; }

double ownRank(const Wish& wish, int concessions) {
  if (wish.isFleeing) return 0;
  if (wish.isResting) return rankOfTheResting + std::min(wish.remaining, rankOfAConcession);
  return wish.remaining + concessions * rankOfAConcession;
}

// Just after the pusher. Those that one body pushes keep their order.
double inheritedRank(double pusher, double own) { return pusher + 0.001 * (2 - 1 / (1 + own)); }

// Whatever their ranks, each closes at most half of the gap in a frame, so that they never overlap.
void keepOff(const Disc& self, const Disc& other, double topSpeed, double frameSeconds,
             Constraints& constraints) {
  const Vec offset = self.at - other.at;
  const double reach = self.radius + other.radius + touchingGap;
  const double range = reach + 2 * topSpeed * frameSeconds;
  if (dot(offset, offset) >= range * range || offset == Vec{}) return;
  const double apart = length(offset);
  constraints.addFirm({offset / apart, std::min(0.0, reach - apart) / (2 * frameSeconds)});
}

// More than the touching gap for one that must brush past, which would otherwise be held fast by it.
double roomFor(const Disc& other, const Wish& wish) {
  const bool passesTheResting = wish.isResting && other.yields && !other.precedence.isResting;
  return touchingGap * (passesTheResting || other.precedence.sidestep.walksFor > 0 ? 2 : 0.5);
}

// A nudge from another body does not count, or a whole queue would take the rank of its head.
bool isPushedBy(const Disc& other, const HalfPlane& plane, double topSpeed) {
  const double nudge = other.yields ? 0.2 * std::min(topSpeed, other.precedence.topSpeed) : 0.01 * topSpeed;
  return plane.least > nudge;
}

bool isWorthQueueingBehind(const Disc& other, const Disc& self) {
  return !other.precedence.isResting && (!other.precedence.roams || self.progress.mayWaitForRoamer());
}

void concedeIfStalled(Precedence& precedence, bool isStalled, double seconds) {
  precedence.stalledFor = std::max(0.0, precedence.stalledFor + (isStalled ? seconds : -seconds));
  if (precedence.stalledFor < secondsBeforeConceding) return;
  precedence.stalledFor = 0;
  ++precedence.concessions;
}

}  // namespace

Disc takeTurn(const Disc& self, const Wish& wish, Vec preferred, const Neighbours& neighbours,
              const NearWalls& walls, double frameSeconds) {
  Constraints fromAll(wish.topSpeed);
  fromAll.addWalls(walls, frameSeconds);
  for (const Disc* other : neighbours) keepOff(self, *other, wish.topSpeed, frameSeconds, fromAll);

  Disc next = self;
  Precedence& precedence = next.precedence;
  std::optional<Constraints> fromThoseAhead;
  double pusher = infinity;
  Vec push;
  bool givesWay = false;
  for (const Disc* other : neighbours) {
    const Standing standing = standingOf(*other, self);
    if (standing == Standing::equal) fromAll.add(orcaPlane(self, *other, other->velocity, 0.5, frameSeconds));
    if (standing != Standing::ahead) continue;
    const Vec course = other->yields ? other->precedence.intent : other->velocity;
    const HalfPlane plane = orcaPlane(self, *other, course, 1, frameSeconds, roomFor(*other, wish));
    fromAll.add(plane);
    if (!fromThoseAhead) fromThoseAhead.emplace(wish.topSpeed).addWalls(walls, frameSeconds);
    fromThoseAhead->add(plane);
    if (isPushedBy(*other, plane, wish.topSpeed)) {
      pusher = std::min(pusher, rankOf(*other));
      push = push + course;
    }
    if (!other->yields || plane.allows(wish.velocity)) continue;
    givesWay = true;
    if (isWorthQueueingBehind(*other, self)) next.progress.queueBehind(other->progress);
  }

  const bool isHindered = !fromAll.othersAllow(preferred);
  next.velocity = fromAll.nearestTo(isHindered ? bearRight(preferred) : preferred);
  precedence.intent = fromThoseAhead ? fromThoseAhead->nearestTo(wish.velocity)
                                     : walls.allow(wish.velocity * wallHorizon) / wallHorizon;

  const double wanted = dot(wish.velocity, wish.velocity);
  const double gained = dot(next.velocity, wish.velocity);
  const bool isSlowed = gained < 0.5 * wanted && gained < dot(preferred, wish.velocity);
  const bool isHeldUp = neighbours.count > 0 && (isSlowed || pusher < infinity);
  precedence.heldUpFor = isHeldUp ? heldUpSeconds : precedence.heldUpFor - frameSeconds;
  concedeIfStalled(precedence, isHeldUp && !givesWay && gained < 0.1 * wanted, frameSeconds);
  const double own = ownRank(wish, precedence.concessions);
  precedence.rank = std::min(own, inheritedRank(pusher, own));
  precedence.topSpeed = wish.topSpeed;
  precedence.isResting = wish.isResting;
  updateSidestep(next, push, walls, frameSeconds);
  return next;
}

}  // namespace headoff
