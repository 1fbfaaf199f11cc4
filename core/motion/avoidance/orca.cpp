#include "motion/avoidance/orca.hpp"

#include <algorithm>
#include <optional>

namespace headoff {
namespace {

constexpr double neighbourHorizon = 0.5;  // seconds
constexpr double wallHorizon = 0.05;
constexpr double personalSpace = 0.01;
constexpr double parallel = 1e-9;

// The velocities v with dot(v, normal) >= least.
struct HalfPlane {
  Vec normal;
  double least;
};

Vec across(Vec v) { return {-v.y, v.x}; }

HalfPlane safeBeside(const Disc& self, const Disc& other, double frameSeconds) {
  const Vec offset = other.at - self.at;
  const Vec closing = self.velocity - other.velocity;
  const double reach = self.radius + other.radius + personalSpace;
  const double squaredGap = dot(offset, offset) - reach * reach;
  const bool overlap = squaredGap <= 0;
  // The colliding velocities are a cone with a round tip. Discs that overlap must part within one frame.
  const double horizon = overlap ? frameSeconds : std::max(neighbourHorizon, frameSeconds);
  const Vec fromTip = closing - offset / horizon;
  const double along = dot(fromTip, offset);
  const bool isNearestToTip = along < 0 && along * along > reach * reach * dot(fromTip, fromTip);

  Vec normal;
  double depth = 0;  // how far `closing` is inside the cone
  if (overlap || isNearestToTip) {
    // Both live in one array, so their order parts two discs that are at one spot.
    normal = fromTip == Vec{} ? Vec{&self < &other ? -1.0 : 1.0, 0} : unit(fromTip);
    depth = reach / horizon - length(fromTip);
  } else {
    const double side = cross(offset, fromTip) >= 0 ? 1 : -1;
    const Vec edge = rotated(offset, {std::sqrt(squaredGap), side * reach}) / dot(offset, offset);
    normal = across(edge) * side;
    depth = -dot(closing, normal);
  }
  const double share = other.yields ? 0.5 : 1;
  return {normal, dot(self.velocity, normal) + depth * share};
}

// A small linear programme, solved one constraint at a time.
class Constraints {
 public:
  explicit Constraints(double topSpeed) : topSpeed_(topSpeed) {}

  // Walls come first, and are never relaxed.
  void addWall(HalfPlane plane) {
    add(plane);
    walls_ = count_;
  }
  void add(HalfPlane plane) { planes_[count_++] = plane; }

  bool neighboursAllow(Vec velocity) const {
    return std::all_of(planes_.begin() + walls_, planes_.begin() + count_,
                       [&](const HalfPlane& plane) { return dot(velocity, plane.normal) >= plane.least; });
  }

  // In a crush nothing is safe. All neighbours' constraints then give way equally, as little as will do.
  Vec nearestTo(Vec preferred) const {
    if (const auto safe = solve(preferred, 0)) return *safe;
    double tooLittle = 0;
    double enough = 0;
    for (int i = walls_; i < count_; ++i) enough = std::max(enough, planes_[i].least);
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

 private:
  double leastOf(int i, double slack) const { return planes_[i].least - (i < walls_ ? 0 : slack); }

  std::optional<Vec> solve(Vec preferred, double slack) const {
    Vec velocity = preferred;
    for (int i = 0; i < count_; ++i) {
      const double least = leastOf(i, slack);
      if (dot(velocity, planes_[i].normal) >= least) continue;
      if (least > topSpeed_) return std::nullopt;
      // The answer now lies on this constraint's edge, in the stretch that the earlier ones leave.
      const Vec foot = planes_[i].normal * least;
      const Vec edge = across(planes_[i].normal);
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

  double topSpeed_;
  std::array<HalfPlane, Neighbours::most + moveOffsets.size()> planes_;
  int count_ = 0;
  int walls_ = 0;
};

}  // namespace

Vec orcaVelocity(const Disc& self, Vec preferred, double topSpeed, const Neighbours& neighbours,
                 const Walls* walls, double frameSeconds) {
  Constraints constraints(topSpeed);
  if (walls != nullptr) {
    const double horizon = std::max(wallHorizon, frameSeconds);
    walls->forEachNear(self.at, [&](Vec away, double gap) {
      constraints.addWall({away, std::min(0.0, (self.radius - gap) / horizon)});
    });
  }
  for (const Disc* other : neighbours) constraints.add(safeBeside(self, *other, frameSeconds));
  // Everyone who is hindered bears right, by 12 degrees. Exactly opposed bodies would otherwise both stop.
  constexpr Vec bearRight{0.9781476007338057, 0.20791169081775934};
  if (!constraints.neighboursAllow(preferred)) preferred = rotated(preferred, bearRight);
  return constraints.nearestTo(preferred);
}

}  // namespace headoff
