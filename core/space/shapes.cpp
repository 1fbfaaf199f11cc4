#include "space/shapes.hpp"

#include <algorithm>

#include "base/sort.hpp"

namespace headoff {
namespace {

// A hair under half a cell, so that rounding cannot spill a shape that ends on a cell's edge.
constexpr double innerHalf = 0.5 - 1e-7;

struct Extent {
  double low;
  double high;
  bool operator<(const Extent& other) const { return low < other.low; }

  int firstCell() const { return static_cast<int>(std::ceil(low - innerHalf)); }
  int lastCell() const { return static_cast<int>(std::floor(high + innerHalf)); }
};

// What the polygon has in one row: its edges' passages through it, and its inside along the middle.
std::vector<Extent> extentsInRow(const std::vector<Vec>& corners, int y) {
  std::vector<Extent> extents;
  std::vector<double> crossings;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    Vec top = corners[index];
    Vec bottom = corners[(index + 1) % corners.size()];
    if (top.y > bottom.y) std::swap(top, bottom);
    if (bottom.y < y - innerHalf || top.y > y + innerHalf) continue;
    const auto xAt = [&](double height) {
      return top.x + (bottom.x - top.x) * (height - top.y) / (bottom.y - top.y);
    };
    const double enters = top.y >= y - innerHalf ? top.x : xAt(y - innerHalf);
    const double leaves = bottom.y <= y + innerHalf ? bottom.x : xAt(y + innerHalf);
    extents.push_back({std::min(enters, leaves), std::max(enters, leaves)});
    if (top.y <= y && y < bottom.y) crossings.push_back(xAt(y));
  }
  sortAll(crossings);
  for (std::size_t index = 1; index < crossings.size(); index += 2) {
    extents.push_back({crossings[index - 1], crossings[index]});
  }
  return extents;
}

}  // namespace

std::vector<Cell> cellsUnderCircle(Vec centre, double radius) {
  std::vector<Cell> cells;
  const Extent rows{centre.y - radius, centre.y + radius};
  for (int y = rows.firstCell(); y <= rows.lastCell(); ++y) {
    const double rise = std::max(0.0, std::abs(y - centre.y) - innerHalf);
    const double reach = std::sqrt(std::max(0.0, radius * radius - rise * rise));
    const Extent row{centre.x - reach, centre.x + reach};
    for (int x = row.firstCell(); x <= row.lastCell(); ++x) cells.push_back({x, y});
  }
  return cells;
}

std::vector<Cell> cellsUnderPolygon(const std::vector<Vec>& corners) {
  if (corners.empty()) return {};
  Extent rows{infinity, -infinity};
  for (const Vec corner : corners) rows = {std::min(rows.low, corner.y), std::max(rows.high, corner.y)};
  std::vector<Cell> cells;
  for (int y = rows.firstCell(); y <= rows.lastCell(); ++y) {
    std::vector<Extent> extents = extentsInRow(corners, y);
    sortAll(extents);
    int x = std::numeric_limits<int>::min();
    for (const Extent& extent : extents) {
      for (x = std::max(x, extent.firstCell()); x <= extent.lastCell(); ++x) cells.push_back({x, y});
    }
  }
  return cells;
}

}  // namespace headoff
