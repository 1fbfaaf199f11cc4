#include "motion/avoidance/rvo.hpp"

#include <algorithm>

namespace headoff {
namespace {

// With the preferred velocity, half of it, the present one and rest, these make 64.
constexpr int speeds = 4;
constexpr int headings = 15;
constexpr Vec turnBetweenHeadings{0.9135454576426009, 0.4067366430758002};

// One over the time to collision.
double urgencyOf(const Disc& self, Vec velocity, const Disc& other, double frameSeconds) {
  constexpr double personalSpace = 0.02;
  // One that yields is expected to change its velocity by as much the other way.
  const Vec closing = (other.yields ? velocity * 2 - self.velocity : velocity) - other.velocity;
  const Vec offset = other.at - self.at;
  const double reach = self.radius + other.radius + personalSpace;
  const double squaredGap = dot(offset, offset) - reach * reach;
  const double approach = dot(closing, offset);
  if (approach <= 0) return 0;
  if (squaredGap <= 0) return (1 + approach) / frameSeconds;
  const double discriminant = approach * approach - dot(closing, closing) * squaredGap;
  return discriminant > 0 ? (approach + std::sqrt(discriminant)) / squaredGap : 0;
}

}  // namespace

Vec rvoVelocity(const Disc& self, Vec preferred, double topSpeed, const Neighbours& neighbours,
                const NearWalls& walls, double frameSeconds) {
  Vec best;
  double leastPenalty = infinity;
  const auto consider = [&](Vec sample) {
    // A sample is judged by what the walls leave of it.
    const Vec velocity = walls.allow(sample * frameSeconds) / frameSeconds;
    const double deviation = distance(velocity, preferred);
    if (deviation >= leastPenalty) return;
    double urgency = 0;
    for (const Disc* other : neighbours) {
      urgency = std::max(urgency, urgencyOf(self, velocity, *other, frameSeconds));
    }
    if (deviation + urgency >= leastPenalty) return;
    leastPenalty = deviation + urgency;
    best = sample;
  };
  for (const Vec sample : {preferred, preferred / 2, self.velocity, Vec{}}) consider(sample);
  Vec heading = preferred == Vec{} ? Vec{1, 0} : unit(preferred);
  for (int turn = 0; turn < headings; ++turn) {
    heading = rotated(heading, turnBetweenHeadings);
    for (int speed = 1; speed <= speeds; ++speed) consider(heading * (topSpeed * speed / speeds));
  }
  return best;
}

}  // namespace headoff
