#include <algorithm>

#include "base/error.hpp"
#include "base/sort.hpp"
#include "game/checks.hpp"
#include "game/sight.hpp"
#include "space/sight.hpp"

namespace headoff::game {
namespace {

// Shadow casting in one eighth of the plane, where 0 <= row <= column. Slopes are quotients of small whole
// numbers, so equal ones are equal as doubles, and it agrees exactly with a line of sight.
class Octant {
 public:
  Octant(const Grid& grid, Cell eye, Cell outwards, Cell sideways)
      : grid_(grid), eye_(eye), outwards_(outwards), sideways_(sideways) {}

  void light(double range, std::vector<int>& seen) const {
    std::vector<Beam> beams{{-0.5, isWall(0, 1) ? 1 : 1.5}};
    std::vector<Beam> next;
    for (int column = 1; column <= range && !beams.empty(); ++column) {
      next.clear();
      for (const Beam beam : beams) cross(column, beam, next, seen);
      beams.swap(next);
    }
  }

 private:
  // The slopes strictly between these are lit.
  struct Beam {
    double low;
    double high;
  };

  Cell cellAt(int column, int row) const {
    return eye_ + Cell{outwards_.x * column + sideways_.x * row, outwards_.y * column + sideways_.y * row};
  }
  bool isWall(int column, int row) const { return grid_.tile(cellAt(column, row)).wall; }

  void cross(int column, Beam beam, std::vector<Beam>& next, std::vector<int>& seen) const {
    const auto keep = [&](Beam part) {
      if (part.low < part.high && part.low < 1 && part.high > 0) next.push_back(part);
    };
    const int first = std::max(0, static_cast<int>(beam.low * column) - 1);
    const int last = std::min(column + 1, static_cast<int>(beam.high * column) + 2);
    double low = beam.low;
    for (int row = first; row <= last; ++row) {
      if (isWall(column, row)) {
        keep({low, std::min(beam.high, (row - 0.5) / (column + 0.5))});
        low = std::max(low, (row + 0.5) / (column - 0.5));
        continue;
      }
      const double slope = static_cast<double>(row) / column;
      // Only the diagonal touches another cell of the same column.
      const bool isClear = row < column || (row == column && !isWall(column, row - 1));
      if (isClear && slope > beam.low && slope < beam.high)
        seen.push_back(grid_.indexOf(cellAt(column, row)));
    }
    keep({low, beam.high});
  }

  const Grid& grid_;
  Cell eye_;
  Cell outwards_;
  Cell sideways_;
};

void checkView(const View& view) {
  checkBound(view.range, "options.range");
  checkVector(view.facing, "options.facing");
  if (length(view.facing) == 0) refuse("options.facing", "must be a direction, so not [0, 0].");
  const bool isAngle = view.degrees >= 0 && view.degrees <= 360;
  if (!isAngle) refuse("options.degrees", "must be a number from 0 to 360.");
}

}  // namespace

bool canSee(const Grid& grid, Cell a, Cell b) {
  checkCell(grid, a, "a");
  checkCell(grid, b, "b");
  return hasLineOfSight(grid, a.centre(), b.centre());
}

std::vector<Cell> visibleFrom(const Grid& grid, Cell eye, const View& view) {
  checkCell(grid, eye, "cell");
  checkView(view);
  if (grid.tile(eye).wall) return {};
  std::vector<int> seen{grid.indexOf(eye)};
  for (const Cell outwards : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
    Octant(grid, eye, outwards, {-outwards.y, outwards.x}).light(view.range, seen);
    Octant(grid, eye, outwards, {outwards.y, -outwards.x}).light(view.range, seen);
  }
  sortDistinct(seen);

  const Vec gaze = unit(view.facing);
  const double leastCosine = direction(view.degrees / 2).x - 1e-9;
  std::vector<Cell> cells;
  for (const int index : seen) {
    const Cell cell = grid.cellAt(index);
    const Vec offset = (cell - eye).centre();
    const double gap = length(offset);
    if (gap <= view.range && dot(offset, gaze) >= gap * leastCosine) cells.push_back(cell);
  }
  return cells;
}

}  // namespace headoff::game
