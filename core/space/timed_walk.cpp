#include "space/timed_walk.hpp"

namespace headoff {

std::vector<Waypoint> timeWalk(Waypoint start, const std::vector<Cell>& cells, const Mobility& mobility,
                               double speed) {
  std::vector<Waypoint> walk{start};
  if (cells.empty()) return walk;
  double cost = distance(start.at, cells.front().centre());
  if (cost > 0) walk.push_back({cells.front().centre(), start.time + cost / speed});
  for (std::size_t i = 1; i < cells.size(); ++i) {
    cost += mobility.stepCost(cells[i - 1], cells[i]);
    walk.push_back({cells[i].centre(), start.time + cost / speed});
  }
  return walk;
}

}  // namespace headoff
