#pragma once

#include <memory>
#include <vector>

#include "search/cost_model.hpp"

namespace headoff {

struct ShortcutPath {
  std::vector<Cell> stops;  // each leg is a row, a column or a diagonal; none without a path
  std::int64_t expanded = 0;
};

// What prepare() builds for a map of even ground: a contraction hierarchy over the corners of its walls.
// It is abstract so that an engine which never prepares can do without its code.
class Shortcuts {
 public:
  virtual ~Shortcuts() = default;
  // The path that was cheapest when the map was prepared, if it costs a one-cell unit the same now. It is
  // then still the cheapest, as long as no cell has been opened or made cheaper.
  virtual ShortcutPath find(Cell from, Cell to, const CostModel& costModel) = 0;
  virtual std::size_t bytes() const = 0;
};

// The terrain must be that of a one-cell unit without abilities. Null for uneven ground, and for a map that
// would take too much time or memory.
std::unique_ptr<Shortcuts> buildShortcuts(const Terrain& terrain);

}  // namespace headoff
