#include "search/open_list.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace headoff {
namespace {

constexpr int longestShift = 24;  // of an insertion into the sorted run
constexpr auto follows = [](const OpenEntry& a, const OpenEntry& b) { return b.precedes(a); };

}  // namespace

void OpenList::clear(double bucketWidth) {
  for (std::size_t word = 0; word < occupied_.size() && inRing_ > 0; ++word) {
    for (std::uint64_t& bits = occupied_[word]; bits != 0; bits &= bits - 1) {
      heads_[word * 64 + std::countr_zero(bits)] = noLink;
    }
  }
  if (bucketWidth > 0 && heads_.empty()) {
    heads_.assign(ringSize, noLink);
    occupied_.assign(ringSize / 64, 0);
  }
  runSize_ = 0;
  heap_.clear();
  heapPriority_ = infinity;
  links_.clear();
  spare_ = noLink;
  inRing_ = 0;
  bucketsPerUnit_ = bucketWidth > 0 ? 1 / bucketWidth : 0;
  current_ = 0;
  pushed_ = 0;
}

void OpenList::addLinks() {
  constexpr int batch = 32;
  for (int added = 0; added < batch; ++added) {
    links_.push_back({{}, spare_});
    spare_ = static_cast<int>(links_.size()) - 1;
  }
}

[[gnu::always_inline]] inline void OpenList::append(const OpenEntry& entry) {
  if (runSize_ + 1 == runRoom_) [[unlikely]]
    run_.resize(runRoom_ *= 2);
  int place = runSize_++;
  for (; place > 0 && run_[place].precedes(entry); --place) run_[place + 1] = run_[place];
  run_[place + 1] = entry;
}

void OpenList::pushOutOfTurn(const OpenEntry& entry, bool isDue) {
  if (isDue && (runSize_ <= longestShift || entry.precedes(run_[runSize_ - longestShift]))) {
    append(entry);
    return;
  }
  heap_.push_back(entry);
  std::push_heap(heap_.begin(), heap_.end(), follows);
  heapPriority_ = heap_.front().priority;
}

void OpenList::promoteFromHeap() {
  if (heap_.empty() || (runSize_ > 0 && run_[runSize_].precedes(heap_.front()))) return;
  append(heap_.front());
  std::pop_heap(heap_.begin(), heap_.end(), follows);
  heap_.pop_back();
  heapPriority_ = heap_.empty() ? infinity : heap_.front().priority;
}

[[gnu::always_inline]] inline int OpenList::bucketsToNext() const {
  int word = currentSlot_ >> 6;
  std::uint64_t bits = occupied_[word] & (~0ULL << (currentSlot_ & 63));
  while (bits == 0) {
    word = (word + 1) & (ringSize / 64 - 1);
    bits = occupied_[word];
  }
  return (word * 64 + std::countr_zero(bits) - currentSlot_) & (ringSize - 1);
}

[[gnu::always_inline]] inline void OpenList::takeBucket(int slot, const NodeTable& nodes) {
  for (int index = heads_[slot]; index != noLink; --inRing_) {
    Link& link = links_[index];
    if (nodes.cost(link.entry.node) == link.entry.cost) {
      if (runSize_ < longestShift) {
        append(link.entry);
      } else {
        if (runSize_ + 1 == runRoom_) run_.resize(runRoom_ *= 2);
        run_[++runSize_] = link.entry;
      }
    }
    index = std::exchange(link.next, std::exchange(spare_, index));
  }
  heads_[slot] = noLink;
  occupied_[slot >> 6] &= ~(1ULL << (slot & 63));
  if (runSize_ > longestShift) std::sort(run_.begin() + 1, run_.begin() + 1 + runSize_, follows);
}

bool OpenList::refill(const NodeTable& nodes) {
  while (runSize_ == 0) {
    if (inRing_ == 0) {
      if (heap_.empty()) return false;
      promoteFromHeap();
      current_ = std::floor(run_[runSize_].priority * bucketsPerUnit_);
      return true;
    }
    int turn = bucketsToNext();
    const double heapAhead = heapPriority_ * bucketsPerUnit_ - current_;
    const bool heapIsFirst = heapAhead < turn;
    if (heapIsFirst) turn = heapAhead > 0 ? static_cast<int>(heapAhead) : 0;
    current_ += turn;
    currentSlot_ = (currentSlot_ + turn) & (ringSize - 1);
    if (heapIsFirst) {
      promoteFromHeap();
    } else {
      takeBucket(currentSlot_, nodes);
    }
  }
  return true;
}

}  // namespace headoff
