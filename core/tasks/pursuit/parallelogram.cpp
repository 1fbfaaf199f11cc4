#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "tasks/pursuit/iteration.hpp"
#include "tasks/pursuit/quarry.hpp"

namespace headoff {
namespace {

constexpr double cellsAhead = 4;

using Parallelogram = std::array<Vec, 4>;

// Whether the cell's square and the parallelogram lie apart along this axis.
bool separates(Vec axis, const Parallelogram& corners, Cell cell) {
  const double reach = (std::abs(axis.x) + std::abs(axis.y)) / 2;
  double least = infinity;
  double most = -infinity;
  for (const Vec corner : corners) {
    least = std::min(least, dot(corner - cell.centre(), axis));
    most = std::max(most, dot(corner - cell.centre(), axis));
  }
  return reach > 0 && (least >= reach || most <= -reach);
}

struct Scan {
  int touched = 0;
  std::vector<Cell> blocked;
  double density() const { return static_cast<double>(blocked.size()) / std::max(touched, 1); }
};

Scan scanParallelogram(const Mobility& mobility, const Parallelogram& corners) {
  const auto [left, right] = std::minmax({corners[0].x, corners[1].x, corners[2].x, corners[3].x});
  const auto [top, bottom] = std::minmax({corners[0].y, corners[1].y, corners[2].y, corners[3].y});
  const Cell first = nearestCell({left, top});
  const Cell last = nearestCell({right, bottom});
  const Vec acrossGap = rotated(corners[1] - corners[0], {0, 1});
  const Vec acrossLead = rotated(corners[3] - corners[0], {0, 1});
  Scan scan;
  for (Cell cell = first; cell.y <= last.y; ++cell.y) {
    for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
      if (separates(acrossGap, corners, cell) || separates(acrossLead, corners, cell)) continue;
      ++scan.touched;
      if (!mobility.canStand(cell)) scan.blocked.push_back(cell);
    }
  }
  return scan;
}

Aim withVerdict(Aim aim, const std::string& verdict, const char* rule) {
  aim.reason.front() = static_cast<char>(aim.reason.front() - 'A' + 'a');
  aim.reason = say("{}: {}", verdict, aim.reason);
  aim.details.set("rule", rule);
  return aim;
}

}  // namespace

Aim aimInRealTime(const Sighting& sighting, double closeRange, double densityLimit) {
  const Vec here = sighting.stage.positionOf(sighting.self);
  const Vec there = sighting.position;
  const double gap = distance(here, there);
  if (gap > closeRange) {
    return withVerdict(aimAhead(sighting, 1), say("{} cells off, beyond {}", decimal(gap, 1), closeRange),
                       "position");
  }
  const Vec ahead = there + unit(sighting.velocity) * cellsAhead;
  const Parallelogram corners{here, there, there + ahead - here, ahead};
  const Scan scan = scanParallelogram(sighting.mobility, corners);
  const auto isConnected = [&](Vec point) {
    const Cell cell = nearestCell(point);
    return sighting.mobility.canStand(cell) &&
           sighting.stage.referenceFinder().connected(nearestCell(here), cell, sighting.self.abilities);
  };
  const bool isSparse = scan.density() <= densityLimit;
  const bool isOpen = isSparse && isConnected(there) && isConnected(ahead);
  const char* rule = isOpen ? "closing-time" : "position";
  const std::string verdict =
      say("{}% blocked{}", decimal(100 * scan.density(), 0), isSparse && !isOpen ? ", but cut off" : "");

  Aim aim = withVerdict(isOpen ? aimByClosingTime(sighting) : aimAhead(sighting, 1), verdict, rule);
  aim.details.set("density", scan.density());
  aim.workings.add(Form::polygon, Role::region, "Scanned for walls",
                   {corners[0], corners[1], corners[2], corners[3]});
  std::vector<Cell> onMap = scan.blocked;
  std::erase_if(onMap, [&](Cell cell) { return !sighting.mobility.grid().contains(cell); });
  aim.workings.add(Form::cells, Role::bad, "Walls counted", onMap);
  aim.workings.label(isOpen ? Role::good : Role::bad, here,
                     say("{}, so by {}", verdict, isOpen ? "closing time" : "position"));
  return aim;
}

}  // namespace headoff
