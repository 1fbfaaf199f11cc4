#pragma once

#include <array>
#include <vector>

#include "base/geometry.hpp"

namespace headoff {

// A free body, as others see it.
struct Disc {
  Vec at;
  Vec velocity;
  double radius = 0;
  bool yields = false;  // it takes its half of any avoiding
};

// The discs nearest to one body, nearest first.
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
  Neighbours around(int index, double range) const;

 private:
  struct Entry {
    Vec at;
    int index;
  };

  void fitBuckets();
  Cell bucketOf(Vec point) const;
  int slotOf(Vec point) const;

  std::vector<Disc> discs_;
  Vec origin_;
  double bucketsPerCell_ = 1;
  Cell buckets_;
  std::vector<int> bucketStarts_;
  std::vector<Entry> entries_;
};

}  // namespace headoff
