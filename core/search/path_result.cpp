#include "search/path_result.hpp"

#include "search/grid_metric.hpp"

namespace headoff {

std::vector<Cell> PathResult::cells() const {
  if (!steps.empty() || waypoints.empty()) return steps;
  std::vector<Cell> all{waypoints.front()};
  for (const Cell next : waypoints) {
    while (all.back() != next) all.push_back(all.back() + signOf(next - all.back()));
  }
  return all;
}

}  // namespace headoff
