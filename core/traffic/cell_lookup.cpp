#include "traffic/cell_lookup.hpp"

#include <utility>

namespace headoff {

int& CellLookup::operator[](int key) {
  if (2 * count_ >= slots_.size()) {
    --shift_;
    const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>((~0U >> shift_) + 1));
    for (const Slot& slot : old) {
      if (slot.key != none) slots_[slotOf(slot.key)] = slot;
    }
  }
  Slot& slot = slots_[slotOf(key)];
  if (std::exchange(slot.key, key) == none) ++count_;
  return slot.value;
}

}  // namespace headoff
