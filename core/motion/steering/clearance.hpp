#pragma once

#include <optional>
#include <vector>

#include "motion/avoidance/walls.hpp"
#include "search/path_result.hpp"

// Between discs and the grid on which their ways are planned.
namespace headoff {

// The square of cells that a disc needs. Searches place it by its top-left cell.
class Clearance {
 public:
  // A gap must be a tenth of a cell wider than the disc.
  explicit Clearance(double radius) : size_(static_cast<int>(std::ceil(2 * radius + 0.0999))) {}

  int size() const { return size_; }
  Vec centreOf(Cell corner) const { return corner.centre() + offset(); }
  Cell cornerAt(Vec centre) const { return nearestCell(centre - offset()); }
  // The nearest square that covers the point and is free. A disc fits where its square may not.
  std::optional<Cell> freeCornerAt(Vec centre, const Mobility& mobility) const;

 private:
  Vec offset() const { return Vec{1, 1} * ((size_ - 1) / 2.0); }

  int size_;
};

// The map's rules, without the diagonal steps that a disc may be unable to take: between walls that meet at a
// point, and past the end of a ledge or an arrow.
MoveRules rulesForDiscs(const Grid& grid);
// A copy of the map with those rules.
Grid gridForDiscs(const Grid& grid);

// The path's waypoints, or all its cells, with a way round each corner that it cuts. Nothing if there is
// none.
std::optional<std::vector<Vec>> roundCorners(const PathResult& path, bool keepsEveryCell,
                                             const Clearance& clearance, const Walls& walls);

}  // namespace headoff
