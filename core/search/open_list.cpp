#include "search/open_list.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace headoff {
namespace {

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
  run_.clear();
  heap_.clear();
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

void OpenList::pushOutOfTurn(const OpenEntry& entry, bool isDue) {
  constexpr std::size_t longestShift = 16;
  if (isDue && (run_.size() <= longestShift || entry.precedes(run_[run_.size() - longestShift]))) {
    std::size_t place = run_.size();
    run_.push_back(entry);
    for (; place > 0 && run_[place - 1].precedes(entry); --place) run_[place] = run_[place - 1];
    run_[place] = entry;
    return;
  }
  heap_.push_back(entry);
  std::push_heap(heap_.begin(), heap_.end(), follows);
}

OpenEntry OpenList::popHeap() {
  std::pop_heap(heap_.begin(), heap_.end(), follows);
  const OpenEntry entry = heap_.back();
  heap_.pop_back();
  return entry;
}

int OpenList::bucketsToNext() const {
  int word = currentSlot_ >> 6;
  std::uint64_t bits = occupied_[word] & (~0ULL << (currentSlot_ & 63));
  while (bits == 0) {
    word = (word + 1) & (ringSize / 64 - 1);
    bits = occupied_[word];
  }
  return (word * 64 + std::countr_zero(bits) - currentSlot_) & (ringSize - 1);
}

void OpenList::takeBucket(int slot, const NodeTable& nodes) {
  for (int index = heads_[slot]; index != noLink; --inRing_) {
    Link& link = links_[index];
    if (nodes.cost(link.entry.node) == link.entry.cost) run_.push_back(link.entry);
    const int next = link.next;
    link.next = spare_;
    spare_ = index;
    index = next;
  }
  heads_[slot] = noLink;
  occupied_[slot >> 6] &= ~(1ULL << (slot & 63));
  if (run_.size() > 1) std::sort(run_.begin(), run_.end(), follows);
}

bool OpenList::refill(const NodeTable& nodes) {
  while (run_.empty()) {
    if (inRing_ == 0) {
      if (heap_.empty()) return false;
      run_.push_back(popHeap());
      current_ = std::floor(run_.back().priority * bucketsPerUnit_);
      return true;
    }
    int turn = bucketsToNext();
    const double heapAhead = heap_.empty() ? infinity : heap_.front().priority * bucketsPerUnit_ - current_;
    const bool heapIsFirst = heapAhead < turn;
    if (heapIsFirst) turn = heapAhead > 0 ? static_cast<int>(heapAhead) : 0;
    current_ += turn;
    currentSlot_ = (currentSlot_ + turn) & (ringSize - 1);
    if (heapIsFirst) {
      run_.push_back(popHeap());
    } else {
      takeBucket(currentSlot_, nodes);
    }
  }
  return true;
}

}  // namespace headoff
