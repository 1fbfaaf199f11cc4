#include "tasks/pursuit/flood.hpp"

#include <algorithm>

namespace headoff {

Flood::Flood(const Mobility& mobility, Waypoint start, double speed)
    : mobility_(mobility), speed_(speed), nodeAt_(mobility.grid()) {
  const Cell cell = nearestCell(start.at);
  if (mobility.grid().contains(cell)) offer(cell, start.time, -1, {});
}

void Flood::offer(Cell cell, double time, int parent, const Filter& mayEnter) {
  int index = nodeAt_[cell];
  if (index >= 0 && nodes_[index].time <= time + 1e-12) return;
  if (mayEnter && !mayEnter(cell, time)) return;
  if (index < 0) {
    index = static_cast<int>(nodes_.size());
    nodeAt_.at(cell) = index;
    nodes_.emplace_back();
  }
  nodes_[index] = {cell, time, parent, false};
  open_.push({time, time, index});
}

void Flood::spread(double until, int mostCells, const Filter& mayEnter) {
  while (!open_.empty() && open_.top().priority <= until && expanded() < mostCells) {
    const int index = open_.pop().node;
    const Node node = nodes_[index];
    if (node.isReached) continue;
    nodes_[index].isReached = true;
    reached_.push_back(node.cell);
    mobility_.forEachStep(
        node.cell, [&](Cell to, double cost) { offer(to, node.time + cost / speed_, index, mayEnter); });
  }
}

double Flood::timeAt(Cell cell) const {
  const int index = mobility_.grid().contains(cell) ? nodeAt_[cell] : -1;
  return index >= 0 && nodes_[index].isReached ? nodes_[index].time : infinity;
}

std::vector<Cell> Flood::pathTo(Cell cell) const {
  std::vector<Cell> path;
  for (int index = nodeAt_[cell]; index >= 0; index = nodes_[index].parent)
    path.push_back(nodes_[index].cell);
  std::ranges::reverse(path);
  return path;
}

}  // namespace headoff
