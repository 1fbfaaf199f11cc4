#include "motion/avoidance/neighbour_grid.hpp"

#include <algorithm>
#include <numeric>

namespace headoff {

Cell NeighbourGrid::bucketOf(Vec point) const {
  const Vec scaled = (point - origin_) * bucketsPerCell_;
  return {std::clamp(static_cast<int>(scaled.x), 0, buckets_.x - 1),
          std::clamp(static_cast<int>(scaled.y), 0, buckets_.y - 1)};
}

int NeighbourGrid::slotOf(Vec point) const {
  const Cell bucket = bucketOf(point);
  return bucket.y * buckets_.x + bucket.x;
}

void NeighbourGrid::fitBuckets() {
  origin_ = discs_.empty() ? Vec{} : discs_.front().at;
  Vec corner = origin_;
  for (const Disc& disc : discs_) {
    origin_ = {std::min(origin_.x, disc.at.x), std::min(origin_.y, disc.at.y)};
    corner = {std::max(corner.x, disc.at.x), std::max(corner.y, disc.at.y)};
  }
  // Buckets grow when discs are far apart, so that there are never many more buckets than discs.
  const Vec extent = corner - origin_ + Vec{1, 1};
  bucketsPerCell_ = std::min(0.5, std::sqrt(8.0 * (size() + 1) / (extent.x * extent.y)));
  buckets_ = {static_cast<int>(extent.x * bucketsPerCell_) + 1,
              static_cast<int>(extent.y * bucketsPerCell_) + 1};
}

// A counting sort. Each bucket's end is counted down to its start as it is filled.
void NeighbourGrid::sort() {
  fitBuckets();
  bucketStarts_.assign(buckets_.x * buckets_.y + 1, 0);
  for (const Disc& disc : discs_) {
    if (disc.radius > 0) ++bucketStarts_[slotOf(disc.at)];
  }
  std::partial_sum(bucketStarts_.begin(), bucketStarts_.end(), bucketStarts_.begin());
  entries_.resize(bucketStarts_.back());
  for (int index = size() - 1; index >= 0; --index) {
    const Disc& disc = discs_[index];
    if (disc.radius <= 0) continue;
    const int entry = --bucketStarts_[slotOf(disc.at)];
    entries_[entry] = {disc.at, index};
  }
}

Neighbours NeighbourGrid::around(int index, double range) const {
  const Vec centre = discs_[index].at;
  const Cell first = bucketOf(centre - Vec{range, range});
  const Cell last = bucketOf(centre + Vec{range, range});
  Neighbours found;
  std::array<double, Neighbours::most> squaredDistances{};
  double squaredRange = range * range;
  for (int row = first.y; row <= last.y; ++row) {
    const int end = bucketStarts_[row * buckets_.x + last.x + 1];
    for (int entry = bucketStarts_[row * buckets_.x + first.x]; entry < end; ++entry) {
      const Vec offset = entries_[entry].at - centre;
      const double squared = dot(offset, offset);
      if (squared >= squaredRange || entries_[entry].index == index) continue;
      int place = std::min(found.count, Neighbours::most - 1);
      for (; place > 0 && squaredDistances[place - 1] > squared; --place) {
        squaredDistances[place] = squaredDistances[place - 1];
        found.discs[place] = found.discs[place - 1];
      }
      squaredDistances[place] = squared;
      found.discs[place] = &discs_[entries_[entry].index];
      found.count = std::min(found.count + 1, Neighbours::most);
      if (found.count == Neighbours::most) squaredRange = squaredDistances.back();
    }
  }
  return found;
}

}  // namespace headoff
