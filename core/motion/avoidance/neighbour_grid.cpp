#include "motion/avoidance/neighbour_grid.hpp"

#include <algorithm>
#include <numeric>

namespace headoff {
namespace {

// Keeps the nearest of the discs that it is offered. Whether one counts is hard to predict, and costs no
// branch.
class NearestFew {
 public:
  void offer(int index, double separation, bool isInRange, bool isOther) {
    offers_[count_] = {separation, index};
    count_ +=
        static_cast<int>(isInRange) & static_cast<int>(isOther) & static_cast<int>(separation <= worst_);
    if (count_ == room) trim();
  }

  Neighbours among(const std::vector<Disc>& discs) {
    if (count_ > Neighbours::most) trim();
    Neighbours found;
    for (; found.count < count_; ++found.count) found.discs[found.count] = &discs[offers_[found.count].index];
    return found;
  }

 private:
  struct Offer {
    double separation;
    int index;
  };
  static constexpr int room = 2 * Neighbours::most;

  // A rank sort, in which the earlier offer wins a tie.
  void trim() {
    std::array<int, room> places{};
    for (int later = 1; later < count_; ++later) {
      int nearer = 0;
      for (int earlier = 0; earlier < later; ++earlier) {
        const int isNearer = static_cast<int>(offers_[earlier].separation <= offers_[later].separation);
        nearer += isNearer;
        places[earlier] += 1 - isNearer;
      }
      places[later] = nearer;
    }
    const std::array<Offer, room> unsorted = offers_;
    for (int offer = 0; offer < count_; ++offer) offers_[places[offer]] = unsorted[offer];
    count_ = Neighbours::most;
    worst_ = offers_[count_ - 1].separation;
  }

  std::array<Offer, room> offers_;
  int count_ = 0;
  double worst_ = infinity;
};

}  // namespace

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
  largestRadius_ = 0;
  double squaredSpeed = 0;
  for (const Disc& disc : discs_) {
    if (disc.radius <= 0) continue;
    ++bucketStarts_[slotOf(disc.at)];
    largestRadius_ = std::max(largestRadius_, disc.radius);
    squaredSpeed = std::max(squaredSpeed, dot(disc.velocity, disc.velocity));
  }
  highestSpeed_ = std::sqrt(squaredSpeed);
  std::partial_sum(bucketStarts_.begin(), bucketStarts_.end(), bucketStarts_.begin());
  entries_.resize(bucketStarts_.back());
  for (int index = size() - 1; index >= 0; --index) {
    const Disc& disc = discs_[index];
    if (disc.radius <= 0) continue;
    const int entry = --bucketStarts_[slotOf(disc.at)];
    entries_[entry] = {disc.at, disc.radius, index};
  }
}

Neighbours NeighbourGrid::around(int index, double range, int ignored) const {
  return nearest({index, ignored, discs_[index].at, range});
}

// Whoever can reach its course in time can also reach the end of that course, so one circle holds them all.
Neighbours NeighbourGrid::ahead(int index, double topSpeed, double horizon, double frameSeconds,
                                int ignored) const {
  const Disc& self = discs_[index];
  const double speed = std::max(topSpeed, highestSpeed_);
  const double range = self.radius + largestRadius_ + speed * (horizon + 2 * frameSeconds);
  return nearest({index, ignored, self.at + self.velocity * horizon, range});
}

// A long range is searched outwards, so that a fast body in a big crowd does not look at everyone.
Neighbours NeighbourGrid::nearest(const Query& query) const {
  const Disc& self = discs_[query.index];
  const Vec lead = query.centre - self.at;
  const double farthest = query.range + std::max(std::abs(lead.x), std::abs(lead.y));
  for (double limit = 6 + self.radius + largestRadius_;; limit *= 2) {
    const Neighbours found = nearestWithin(query, limit);
    if (limit >= farthest) return found;
    const auto isWithinLimit = [&](const Disc* other) { return distance(other->at, self.at) <= limit; };
    if (found.count == Neighbours::most && std::ranges::all_of(found, isWithinLimit)) return found;
  }
}

Neighbours NeighbourGrid::nearestWithin(const Query& query, double limit) const {
  const Disc& self = discs_[query.index];
  const Cell first = bucketOf({std::max(query.centre.x - query.range, self.at.x - limit),
                               std::max(query.centre.y - query.range, self.at.y - limit)});
  const Cell last = bucketOf({std::min(query.centre.x + query.range, self.at.x + limit),
                              std::min(query.centre.y + query.range, self.at.y + limit)});
  NearestFew nearest;
  for (int row = first.y; row <= last.y; ++row) {
    const int end = bucketStarts_[row * buckets_.x + last.x + 1];
    for (int slot = bucketStarts_[row * buckets_.x + first.x]; slot < end; ++slot) {
      const Entry& entry = entries_[slot];
      const Vec fromCentre = entry.at - query.centre;
      const bool isInRange = dot(fromCentre, fromCentre) < query.range * query.range;
      // Zero when the two touch, so that a wide body counts as near although its centre is far.
      const Vec offset = entry.at - self.at;
      const double reach = self.radius + entry.radius;
      nearest.offer(entry.index, dot(offset, offset) - reach * reach, isInRange,
                    entry.index != query.index && entry.index != query.ignored);
    }
  }
  return nearest.among(discs_);
}

}  // namespace headoff
