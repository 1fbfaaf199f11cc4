#include "motion/crowd/crowd.hpp"

namespace headoff {

void Crowd::configure(const CrowdSettings& settings) {
  settings_ = settings;
  for (Disc& member : members_) member.yields = settings.disc.yields();
}

void Crowd::add(Vec at) {
  members_.push_back({.at = at, .radius = settings_.disc.radius, .yields = settings_.disc.yields()});
}

void Crowd::step(const Mobility& mobility, const HeadingField& field, const NeighbourGrid& everyone,
                 int firstIndex, double seconds) {
  const Grid& grid = mobility.grid();
  const Walls walls(mobility);
  const double costWithinReach = settings_.reach * grid.tile(field.goal()).cost;
  const int endIndex = firstIndex + static_cast<int>(members_.size());
  int withoutAWay = 0;
  members_.clear();
  for (int index = firstIndex; index < endIndex; ++index) {
    const Cell cell = nearestCell(everyone[index].at);
    const double remaining = field.flow().distance(cell);
    if (remaining <= costWithinReach) {
      ++arrived_;
      continue;
    }
    Disc member = everyone[index];
    if (remaining == infinity) {
      ++withoutAWay;
      member.velocity = {};
    } else {
      const double topSpeed = settings_.speed / grid.tile(cell).cost;
      const Vec wanted = field.heading(mobility, cell) * topSpeed;
      member = advanceDisc(everyone, index, settings_.disc, wanted, topSpeed, walls, {seconds});
    }
    members_.push_back(member);
  }
  isStranded_ = withoutAWay > 0 && withoutAWay == std::ssize(members_);
}

}  // namespace headoff
