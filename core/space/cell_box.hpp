#pragma once

#include "base/geometry.hpp"

namespace headoff {

// The cells from one corner to the other, both included.
struct CellBox {
  Cell first;
  Cell last;

  bool contains(Cell cell) const {
    return cell.x >= first.x && cell.x <= last.x && cell.y >= first.y && cell.y <= last.y;
  }
  template <class Visit>
  void forEach(Visit visit) const {
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) visit(Cell{x, y});
    }
  }
};

}  // namespace headoff
