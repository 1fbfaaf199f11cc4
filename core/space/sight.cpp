#include "space/sight.hpp"

#include <algorithm>

namespace headoff {
namespace {

// The whole numbers within half a cell of the span between two coordinates, in the direction of travel.
struct Sweep {
  int first;
  int last;
  int step;
};

Sweep sweepBetween(double from, double to, bool ascending) {
  const int low = static_cast<int>(std::ceil(std::min(from, to) - 0.5));
  const int high = static_cast<int>(std::floor(std::max(from, to) + 0.5));
  return ascending ? Sweep{low, high, 1} : Sweep{high, low, -1};
}

// Column by column. True as soon as `test` is.
bool touchesAny(Vec from, Vec to, const CellTest& test) {
  // Measuring from the left end makes rounding the same in both directions.
  const Vec left = from.x <= to.x ? from : to;
  const Vec right = from.x <= to.x ? to : from;
  const auto heightAt = [&](double x) {
    return left.y + (right.y - left.y) * (x - left.x) / (right.x - left.x);
  };
  const bool upright = left.x == right.x;
  const Sweep columns = sweepBetween(from.x, to.x, from.x <= to.x);
  for (int x = columns.first; x != columns.last + columns.step; x += columns.step) {
    const double enters = upright ? left.y : heightAt(std::max(x - 0.5, left.x));
    const double leaves = x + 0.5 >= right.x ? right.y : heightAt(x + 0.5);
    const Sweep rows = sweepBetween(enters, leaves, from.y <= to.y);
    for (int y = rows.first; y != rows.last + rows.step; y += rows.step) {
      if (test({x, y})) return true;
    }
  }
  return false;
}

CellTest wallsOf(const Grid& grid) {
  return [&grid](Cell cell) { return grid.tile(cell).wall; };
}

}  // namespace

std::vector<Cell> cellsTouched(Vec from, Vec to) {
  std::vector<Cell> cells;
  touchesAny(from, to, [&](Cell cell) {
    cells.push_back(cell);
    return false;
  });
  return cells;
}

bool hasLineOfSight(Vec from, Vec to, const CellTest& blocks) { return !touchesAny(from, to, blocks); }

bool hasLineOfSight(const Grid& grid, Vec from, Vec to) { return hasLineOfSight(from, to, wallsOf(grid)); }

std::vector<Cell> visibleCells(const Grid& grid, Vec eye, double range, const CellTest& blocks) {
  const auto within = [](double coordinate, int side) {
    return static_cast<int>(std::clamp(coordinate, 0.0, side - 1.0));
  };
  const Cell first{within(eye.x - range, grid.width()), within(eye.y - range, grid.height())};
  const Cell last{within(eye.x + range, grid.width()), within(eye.y + range, grid.height())};
  std::vector<Cell> cells;
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      const Vec centre = Cell{x, y}.centre();
      if (distance(eye, centre) <= range && hasLineOfSight(eye, centre, blocks)) cells.push_back({x, y});
    }
  }
  return cells;
}

std::vector<Cell> visibleCells(const Grid& grid, Vec eye, double range) {
  return visibleCells(grid, eye, range, wallsOf(grid));
}

}  // namespace headoff
