#include "mind/senses.hpp"

#include "mind/blackboard.hpp"

namespace headoff {
namespace {

struct Percept {
  int id = -1;
  Vec at;
  bool seen = false;
  bool heard = false;

  bool isSensed() const { return seen || heard; }
};

Percept perceptOf(const Stimulus& other, const Senses& senses, const Grid& grid, const Perceiver& self) {
  const Eyeline eyeline = self.crouched || other.crouched ? Eyeline::crouching : Eyeline::standing;
  const bool isInCone = senses.coneFrom(self.at).contains(other.at);
  const bool makesSteps = other.isMoving && !other.crouched;
  const bool isInEarshot = distance(self.at, other.at) < senses.ranges.hearing;
  return {.id = other.id,
          .at = other.at,
          .seen = isInCone && isInView(grid, self.at, other.at, eyeline),
          .heard = (makesSteps && isInEarshot) || other.isGivenAway};
}

// The lowest wins: those that are sensed first, and among equals the present target, and then the nearest.
double rankOf(const Percept& percept, const Senses& senses, Vec eye) {
  constexpr double unsensedPenalty = 1e6;
  const double penalty = percept.isSensed() ? 0 : unsensedPenalty;
  const bool isKept = percept.id == senses.target && (percept.isSensed() || senses.lastKnown);
  return penalty + (isKept ? 0 : 1 + distance(eye, percept.at));
}

}  // namespace

void Senses::turnTowards(Vec heading, double degrees) {
  if (heading == Vec{}) return;
  const Vec wanted = unit(heading);
  const Vec turn = direction(cross(gaze, wanted) < 0 ? -degrees : degrees);
  gaze = dot(gaze, wanted) >= turn.x ? wanted : unit(rotated(gaze, turn));
}

void Senses::perceive(const Grid& grid, double now, const Perceiver& self, std::span<const Stimulus> stimuli,
                      bool targetIsDown) {
  Percept chosen;
  double bestRank = infinity;
  for (const Stimulus& stimulus : stimuli) {
    const Percept percept = perceptOf(stimulus, *this, grid, self);
    const double rank = rankOf(percept, *this, self.at);
    if (rank >= bestRank) continue;
    bestRank = rank;
    chosen = percept;
  }
  sees = chosen.seen;
  hears = chosen.heard;
  if (chosen.isSensed()) {
    if (!lastKnown) awareSince = now;
    lastKnown = chosen.at;
    sensedAt = now;
    target = chosen.id;
    return;
  }
  if (targetIsDown || hasLasted(now - sensedAt, ranges.memory)) {
    lastKnown.reset();
    awareSince = infinity;
  }
  // A target that has gone is still the one that it remembers and reports on.
  if (chosen.id >= 0 && !lastKnown) target = chosen.id;
}

Vec sweptHeading(Vec middle, double degrees, double seconds) {
  constexpr double secondsPerSweep = 4;
  if (degrees >= 360) return rotated(middle, direction(360 * seconds / (2 * secondsPerSweep)));
  const double swing = direction(360 * seconds / secondsPerSweep).y;
  return rotated(middle, direction(degrees / 2 * swing));
}

}  // namespace headoff
