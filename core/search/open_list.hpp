#pragma once

#include <cstdint>
#include <vector>

#include "search/node_table.hpp"

namespace headoff {

struct OpenEntry {
  double priority;
  double cost;
  NodeId node;
  std::uint32_t order;

  // The lower priority goes first, then the greater cost, then the earlier insertion.
  bool precedes(const OpenEntry& other) const {
    if (priority != other.priority) return priority < other.priority;
    return cost != other.cost ? cost > other.cost : order < other.order;
  }
};

// Pops entries in exactly the order of OpenEntry::precedes, passing over those that the table has outdated.
//
// Most entries of a search land a little above the last one popped. These wait, unsorted, in a ring of
// buckets; a bucket is sorted only when its turn comes. A binary heap takes whatever does not fit.
class OpenList {
 public:
  // `bucketWidth`, in units of priority, affects only speed. With 0 there are no buckets.
  void clear(double bucketWidth = 0);

  void push(double priority, double cost, NodeId node) {
    const OpenEntry entry{priority, cost, node, pushed_++};
    const double ahead = priority * bucketsPerUnit_ - current_;
    if (ahead >= 1 && ahead < ringSize) {
      pushToRing(entry, (currentSlot_ + static_cast<int>(ahead)) & (ringSize - 1));
    } else if (ahead < 1 && (run_.empty() || entry.precedes(run_.back()))) {
      run_.push_back(entry);
    } else {
      pushOutOfTurn(entry, ahead < 1);
    }
  }

  // False when nothing is left.
  bool pop(const NodeTable& nodes, OpenEntry& entry) {
    do {
      if (run_.empty() && !refill(nodes)) return false;
      if (heap_.empty() || run_.back().precedes(heap_.front())) {
        entry = run_.back();
        run_.pop_back();
      } else {
        entry = popHeap();
      }
    } while (nodes.cost(entry.node) != entry.cost || nodes.isClosed(entry.node));
    return true;
  }

 private:
  static constexpr int ringSize = 4096;
  static constexpr int noLink = -1;

  struct Link {
    OpenEntry entry;
    int next;
  };

  void pushToRing(const OpenEntry& entry, int slot) {
    if (spare_ == noLink) addLinks();
    const int index = spare_;
    spare_ = links_[index].next;
    links_[index] = {entry, heads_[slot]};
    heads_[slot] = index;
    occupied_[slot >> 6] |= 1ULL << (slot & 63);
    ++inRing_;
  }
  void addLinks();
  void pushOutOfTurn(const OpenEntry& entry, bool isDue);
  OpenEntry popHeap();
  bool refill(const NodeTable& nodes);
  int bucketsToNext() const;
  void takeBucket(int slot, const NodeTable& nodes);

  std::vector<OpenEntry> run_;  // sorted, with the first to go at the back; all precede the ring's entries
  std::vector<OpenEntry> heap_;
  std::vector<Link> links_;
  std::vector<int> heads_;
  std::vector<std::uint64_t> occupied_;
  int spare_ = noLink;
  int inRing_ = 0;
  double bucketsPerUnit_ = 0;
  double current_ = 0;  // the number of the bucket whose turn it is
  int currentSlot_ = 0;
  std::uint32_t pushed_ = 0;
};

}  // namespace headoff
