#pragma once

#include <cstdint>
#include <vector>

namespace headoff {

// A number for each of some cells, which go by keys of 0 or more. Timed searches look up dozens of cells for
// each state, which std::unordered_map is too slow for.
class CellLookup {
 public:
  static constexpr int none = -1;

  [[gnu::always_inline]] int find(int key) const { return slots_.empty() ? none : slots_[slotOf(key)].value; }
  // Starts as `none`. The reference holds until the next call.
  int& operator[](int key);

 private:
  struct Slot {
    int key = none;
    int value = none;
  };

  [[gnu::always_inline]] std::size_t slotOf(int key) const {
    std::uint32_t slot = static_cast<std::uint32_t>(key) * 0x9e3779b1U >> shift_;
    while (slots_[slot].key != key && slots_[slot].key != none) slot = (slot + 1) & (~0U >> shift_);
    return slot;
  }

  std::vector<Slot> slots_;
  unsigned shift_ = 26;
  std::size_t count_ = 0;
};

}  // namespace headoff
