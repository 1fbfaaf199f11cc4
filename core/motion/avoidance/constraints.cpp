#include "motion/avoidance/constraints.hpp"

#include <algorithm>

namespace headoff {
namespace {

constexpr double parallel = 1e-9;

}  // namespace

void Constraints::addWalls(const NearWalls& walls, double frameSeconds) {
  const double horizon = std::max(wallHorizon, frameSeconds);
  for (const NearWalls::Wall& wall : walls) addFirm({wall.away, std::min(0.0, -wall.clearance / horizon)});
}

bool Constraints::othersAllow(Vec velocity) const {
  return std::all_of(planes_.begin() + firm_, planes_.begin() + count_,
                     [&](const HalfPlane& plane) { return plane.allows(velocity); });
}

Vec Constraints::nearestTo(Vec preferred) const {
  if (const auto safe = solve(preferred, 0)) return *safe;
  double tooLittle = 0;
  double enough = 0;
  for (int i = firm_; i < count_; ++i) enough = std::max(enough, planes_[i].least);
  Vec best;
  for (int halving = 0; halving < 5; ++halving) {
    const double slack = (tooLittle + enough) / 2;
    if (const std::optional<Vec> velocity = solve(preferred, slack)) {
      enough = slack;
      best = *velocity;
    } else {
      tooLittle = slack;
    }
  }
  if (best != Vec{}) return best;
  return solve(preferred, enough).value_or(Vec{});
}

std::optional<Vec> Constraints::solve(Vec preferred, double slack) const {
  Vec velocity = preferred;
  for (int i = 0; i < count_; ++i) {
    const double least = leastOf(i, slack);
    if (dot(velocity, planes_[i].normal) >= least) continue;
    if (least > topSpeed_) return std::nullopt;
    // The answer now lies on this constraint's edge, in the stretch that the earlier ones leave.
    const Vec foot = planes_[i].normal * least;
    const Vec edge = rotated(planes_[i].normal, {0, 1});
    double high = std::sqrt(std::max(0.0, topSpeed_ * topSpeed_ - least * least));
    double low = -high;
    for (int earlier = 0; earlier < i; ++earlier) {
      const double rate = dot(edge, planes_[earlier].normal);
      const double shortfall = leastOf(earlier, slack) - dot(foot, planes_[earlier].normal);
      if (rate > parallel) low = std::max(low, shortfall / rate);
      if (rate < -parallel) high = std::min(high, shortfall / rate);
      const bool excludesWholeEdge = std::abs(rate) <= parallel && shortfall > parallel;
      if (low > high || excludesWholeEdge) return std::nullopt;
    }
    velocity = foot + edge * std::clamp(dot(preferred, edge), low, high);
  }
  return velocity;
}

}  // namespace headoff
