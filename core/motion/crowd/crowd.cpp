#include "motion/crowd/crowd.hpp"

namespace headoff {

void Crowd::configure(const CrowdSettings& settings) {
  settings_ = settings;
  for (Disc& member : members_) {
    member.yields = settings.disc.yields();
    if (!settings.disc.hasRightOfWay()) member.precedence = {};
  }
}

void Crowd::add(Vec at) {
  members_.push_back({.at = at, .radius = settings_.disc.radius, .yields = settings_.disc.yields()});
}

void Crowd::changeField(const HeadingField& from, const HeadingField& to) {
  for (Disc& member : members_) {
    const double before = from.courseAt(member.at).remaining;
    const double after = to.courseAt(member.at).remaining;
    if (before < infinity && after < infinity) member.progress.shift(after - before);
  }
}

void Crowd::renewPatience() {
  for (Disc& member : members_) member.progress = {};
  census_ = {};
}

void Crowd::count(const Disc& member, const Wish& wish, const NeighbourGrid& everyone, int index) {
  if (dot(member.velocity, member.velocity) > 1e-6) ++census_.moving;
  if (wish.isResting) {
    ++census_.withoutAWay;
  } else if (member.progress.secondsWithoutProgress() > secondsBeforeDetour) {
    if (member.progress.isStuck(wish.topSpeed, settings_.disc.acceleration)) ++census_.stuck;
    if (isBesideAStander(everyone, index)) ++census_.heldUp;
  }
}

void Crowd::step(const Grid& grid, const HeadingField& field, const NeighbourGrid& everyone, int firstIndex,
                 double seconds, const IsThreatened& isThreatened, const Grid* painted) {
  const Walls walls{Mobility(grid), painted};
  const Walls planned{Mobility(field.grid())};
  const bool obstaclesMove = isThreatened || grid.stamp() != field.grid().stamp();
  const double costWithinReach = settings_.reach * field.grid().tile(field.goal()).cost;
  const int endIndex = firstIndex + static_cast<int>(members_.size());
  census_ = {};
  members_.clear();
  for (int index = firstIndex; index < endIndex; ++index) {
    const Disc& member = everyone[index];
    const HeadingField::Course course = field.courseAt(member.at);
    if (course.cellsCost <= costWithinReach) {
      ++arrived_;
      continue;
    }
    const bool hasAWay = course.remaining < infinity;
    const double topSpeed = settings_.speed / grid.tile(nearestCell(member.at)).cost;
    Wish wish{.velocity = course.heading * topSpeed,
              .topSpeed = topSpeed,
              .remaining = course.remaining,
              .isWaiting = !hasAWay,
              .isResting = !hasAWay};
    if (obstaclesMove) heedObstacles(wish, member, walls, planned, isThreatened);
    members_.push_back(advanceDisc(everyone, index, settings_.disc, wish, walls, {seconds}));
    noteProgress(members_.back(), wish, seconds);
    count(members_.back(), wish, everyone, index);
  }
}

}  // namespace headoff
