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

  [[gnu::always_inline]] void push(double priority, double cost, NodeId node) {
    push(priority, cost, node, pushed_++);
  }
  // `order` settles ties in place of the order of insertion.
  [[gnu::always_inline]] void push(double priority, double cost, NodeId node, std::uint32_t order) {
    const double ahead = priority * bucketsPerUnit_ - current_;
    if (ahead >= 1 && ahead < ringSize) {
      pushToRing({priority, cost, node, order}, (currentSlot_ + static_cast<int>(ahead)) & (ringSize - 1));
    } else if (ahead < 1 && runSize_ + 1 < runRoom_ &&
               OpenEntry{priority, cost, node, order}.precedes(run_[runSize_])) {
      run_[++runSize_] = {priority, cost, node, order};
    } else {
      pushOutOfTurn({priority, cost, node, order}, ahead < 1);
    }
  }

  // When nothing is left, the entry has no node.
  [[gnu::always_inline]] OpenEntry pop(const NodeTable& nodes) {
    while (runSize_ > 0 || refill(nodes)) {
      if (run_[runSize_].priority >= heapPriority_) [[unlikely]]
        promoteFromHeap();
      const OpenEntry& entry = run_[runSize_--];
      if (nodes.cost(entry.node) == entry.cost && !nodes.isClosed(entry.node)) return entry;
    }
    return last;
  }

 private:
  static constexpr int ringSize = 4096;
  static constexpr int noLink = -1;
  static constexpr OpenEntry last{infinity, -infinity, noNode, 0};

  struct Link {
    OpenEntry entry;
    int next;
  };

  [[gnu::always_inline]] void pushToRing(const OpenEntry& entry, int slot) {
    if (spare_ == noLink) [[unlikely]]
      addLinks();
    const int index = spare_;
    spare_ = links_[index].next;
    links_[index] = {entry, heads_[slot]};
    heads_[slot] = index;
    occupied_[slot >> 6] |= 1ULL << (slot & 63);
    ++inRing_;
  }
  void addLinks();
  void pushOutOfTurn(const OpenEntry& entry, bool isDue);
  void append(const OpenEntry& entry);
  void promoteFromHeap();
  bool refill(const NodeTable& nodes);
  int bucketsToNext() const;
  void takeBucket(int slot, const NodeTable& nodes);

  // Sorted, from `last` at index 0 to the next to go at runSize_. All precede the ring's entries.
  std::vector<OpenEntry> run_{last};
  int runSize_ = 0;
  int runRoom_ = 1;
  std::vector<OpenEntry> heap_;
  double heapPriority_ = infinity;  // of its first entry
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
