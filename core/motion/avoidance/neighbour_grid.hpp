#pragma once

#include <array>
#include <vector>

#include "motion/avoidance/disc.hpp"

namespace headoff {

// The discs nearest to one body, in no particular order.
struct Neighbours {
  static constexpr int most = 8;
  std::array<const Disc*, most> discs;
  int count = 0;

  auto begin() const { return discs.begin(); }
  auto end() const { return discs.begin() + count; }
};

// Discs sorted into buckets, so that finding one's neighbours does not depend on how many there are.
class NeighbourGrid {
 public:
  void clear() { discs_.clear(); }
  // One without a radius keeps its index, and is nobody's neighbour.
  void add(const Disc& disc) { discs_.push_back(disc); }
  // Call it after adding, and before asking.
  void sort();

  int size() const { return static_cast<int>(discs_.size()); }
  const Disc& operator[](int index) const { return discs_[index]; }
  // Those whose centres are within range. The disc at `ignored` is left out, here and below.
  Neighbours around(int index, double range, int ignored = -1) const;
  // Those that the disc could meet within `horizon` seconds on its present course, or within a frame on any.
  Neighbours ahead(int index, double topSpeed, double horizon, double frameSeconds, int ignored = -1) const;

 private:
  struct Entry {
    Vec at;
    double radius;
    int index;
  };
  struct Query {
    int index;
    int ignored;
    Vec centre;
    double range;
  };

  Neighbours nearest(const Query& query) const;
  Neighbours nearestWithin(const Query& query, double limit) const;
  void fitBuckets();
  Cell bucketOf(Vec point) const;
  int slotOf(Vec point) const;

  std::vector<Disc> discs_;
  double largestRadius_ = 0;
  double highestSpeed_ = 0;
  Vec origin_;
  double bucketsPerCell_ = 1;
  Cell buckets_;
  std::vector<int> bucketStarts_;
  std::vector<Entry> entries_;
};

}  // namespace headoff
