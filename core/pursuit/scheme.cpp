#include "pursuit/scheme.hpp"

#include <algorithm>

#include "pursuit/flood.hpp"

namespace headoff {
namespace {

constexpr double cellsScannedAhead = 4;
constexpr double mostCellsScannedAhead = 64;

// The parallelogram as cells: those that it touches, and those that it would if grown by a cell.
class ScannedArea final : public FloodBarrier {
 public:
  explicit ScannedArea(const Parallelogram& corners)
      : corners_(corners),
        axes_{Vec{1, 0}, Vec{0, 1}, rotated(corners[1] - corners[0], {0, 1}),
              rotated(corners[3] - corners[0], {0, 1})} {}

  // The first and the last cell of the map in its bounding box.
  std::pair<Cell, Cell> boundsOn(const Grid& grid) const {
    const auto [left, right] = extentAlong({1, 0});
    const auto [top, bottom] = extentAlong({0, 1});
    return {nearestCell({std::max(left, 0.0), std::max(top, 0.0)}),
            nearestCell({std::min(right, grid.width() - 1.0), std::min(bottom, grid.height() - 1.0)})};
  }

  bool touches(Cell cell, double margin = 0) const {
    return std::ranges::none_of(axes_, [&](Vec axis) {
      const double halfWidth = (std::abs(axis.x) + std::abs(axis.y)) * (0.5 + margin);
      const double centre = dot(cell.centre(), axis);
      const auto [least, most] = extentAlong(axis);
      return halfWidth > 0 && (least >= centre + halfWidth || most <= centre - halfWidth);
    });
  }

  Entry entryTo(Cell cell, double /*time*/, Budget& /*budget*/) override {
    return touches(cell, 1) ? Entry::allowed : Entry::barred;
  }

 private:
  std::pair<double, double> extentAlong(Vec axis) const {
    return std::minmax(
        {dot(corners_[0], axis), dot(corners_[1], axis), dot(corners_[2], axis), dot(corners_[3], axis)});
  }

  Parallelogram corners_;
  std::array<Vec, 4> axes_;
};

Request<WallScan> scanForWalls(const Mobility& mobility, const Parallelogram& corners) {
  const ScannedArea area(corners);
  const std::pair<Cell, Cell> bounds = area.boundsOn(mobility.grid());
  WallScan scan{.corners = corners};
  for (Cell cell = bounds.first; cell.y <= bounds.second.y; ++cell.y) {
    for (cell.x = bounds.first.x; cell.x <= bounds.second.x; ++cell.x) {
      if (!area.touches(cell)) continue;
      ++scan.touched;
      if (!mobility.canStand(cell)) scan.blocked.push_back(cell);
    }
    co_await Spend{1 + (bounds.second.x - bounds.first.x) / 4};
  }
  co_return scan;
}

// Where the line from a point on the map to another leaves the map, or that other point.
Cell lastCellOnMap(const Grid& grid, Vec from, Vec to) {
  const auto shareWithin = [](double start, double end, int size) {
    const double kept = std::clamp(end, std::min(start, 0.0), std::max(start, size - 1.0));
    return kept == end ? 1 : (kept - start) / (end - start);
  };
  const double share =
      std::min(shareWithin(from.x, to.x, grid.width()), shareWithin(from.y, to.y, grid.height()));
  return nearestCell(from + (to - from) * share);
}

// Whether the pursuer can walk to the target, and to the point ahead of it, without leaving the area.
Request<bool> isConnectedWithin(const PursuitAgent& pursuer, const Parallelogram& corners) {
  ScannedArea area(corners);
  Flood flood(pursuer.mobility, pursuer.start, pursuer.speed);
  co_await flood.spreadTo({.barrier = &area});
  const Cell ahead = lastCellOnMap(pursuer.mobility.grid(), corners[1], corners[3]);
  co_return flood.timeAt(nearestCell(corners[1])) < infinity&& flood.timeAt(ahead) < infinity;
}

}  // namespace

double WallScan::density() const { return static_cast<double>(blocked.size()) / std::max(touched, 1); }

Request<RealTimeAim> aimInRealTime(const ChaseState& state, SchemeLimits limits) {
  RealTimeAim result{.aim = aimAhead(state, {.cells = 1, .seconds = limits.leadSeconds})};
  if (state.gap() > limits.closeRange) co_return result;

  const Vec here = state.pursuer.position;
  const Vec there = state.target.position;
  const Lead lead{.cells = cellsScannedAhead, .seconds = limits.leadSeconds};
  const double cellsAhead = std::min(lead.cellsAt(state.target.velocity), mostCellsScannedAhead);
  const Vec ahead = there + unit(state.target.velocity) * cellsAhead;
  const Parallelogram corners{here, there, there + ahead - here, ahead};
  result.scan = co_await scanForWalls(state.pursuer.mobility, corners);
  result.branch = SchemeBranch::tooDense;
  if (result.scan.density() > limits.density) co_return result;

  const bool isConnected = co_await isConnectedWithin(state.pursuer, corners);
  result.branch = isConnected ? SchemeBranch::open : SchemeBranch::cutOff;
  if (isConnected) result.aim = aimByClosingTime(state);
  co_return result;
}

}  // namespace headoff
