#include "tasks/exploring/view.hpp"

#include <algorithm>

#include "space/bit_grid.hpp"
#include "space/mobility.hpp"
#include "space/sight.hpp"
#include "space/vision.hpp"
#include "traffic/occupancy.hpp"

namespace headoff {

Request<std::vector<Cell>> cellsInView(const Grid& grid, Cell place, int size, double range) {
  const double halfBody = (size - 1) / 2.0;
  const Vec eye = place.centre() + Vec{halfBody, halfBody};
  const int reach = static_cast<int>(range);
  const CellBox touched{place - Cell{1, 1}, place + Cell{size, size}};
  const CellBox window{{std::max(place.x - reach, 0), std::max(place.y - reach, 0)},
                       {std::min(place.x + size - 1 + reach, grid.width() - 1),
                        std::min(place.y + size - 1 + reach, grid.height() - 1)}};
  const auto isInRange = [&](Cell cell) { return distance(eye, cell.centre()) <= range + halfBody; };

  BitGrid lit(window.last.x - window.first.x + 1, window.last.y - window.first.y + 1);
  for (int y = window.first.y; y <= window.last.y; ++y) {
    for (int x = window.first.x; x <= window.last.x; ++x) {
      const Cell cell{x, y};
      if (!isInRange(cell) || grid.tile(cell).wall) continue;
      lit.set(cell - window.first, hasLineOfSight(grid, eye, cell.centre()));
      co_await Spend{costOfALook(eye, cell.centre())};
    }
  }

  // A line to the middle of a wall mostly meets the wall next to it first.
  const auto isLit = [&](Cell cell) { return window.contains(cell) && lit[cell - window.first]; };
  const auto isLitWall = [&](Cell cell) {
    return grid.tile(cell).wall && isInRange(cell) &&
           std::ranges::any_of(moveOffsets, [&](Cell offset) { return isLit(cell + offset); });
  };
  std::vector<Cell> cells;
  window.forEach([&](Cell cell) {
    if (touched.contains(cell) || isLit(cell) || isLitWall(cell)) cells.push_back(cell);
  });
  co_return cells;
}

}  // namespace headoff
