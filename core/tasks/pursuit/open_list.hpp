#pragma once

#include <algorithm>
#include <vector>

namespace headoff {

// The nodes that a timed search has yet to expand: lowest priority first, then latest arrival.
class TimedOpenList {
 public:
  struct Entry {
    double priority;
    double arrival;
    int node;

    bool operator<(const Entry& other) const {
      if (priority != other.priority) return priority > other.priority;
      return arrival != other.arrival ? arrival < other.arrival : node > other.node;
    }
  };

  bool empty() const { return heap_.empty(); }
  const Entry& top() const { return heap_.front(); }
  void push(Entry entry) {
    heap_.push_back(entry);
    std::push_heap(heap_.begin(), heap_.end());
  }
  Entry pop() {
    std::pop_heap(heap_.begin(), heap_.end());
    const Entry entry = heap_.back();
    heap_.pop_back();
    return entry;
  }

 private:
  std::vector<Entry> heap_;
};

}  // namespace headoff
