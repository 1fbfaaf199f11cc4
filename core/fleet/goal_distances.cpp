#include "fleet/goal_distances.hpp"

namespace headoff::fleet {

GoalDistances::GoalDistances(const Floor& floor, Vertex goal, Vertex start)
    : start_(floor.cellOf(start)), priority_(stepsToStart(floor, goal)) {
  settle(floor, goal);
}

int GoalDistances::stepsToStart(const Floor& floor, Vertex vertex) const {
  const Cell offset = floor.cellOf(vertex) - start_;
  return std::abs(offset.x) + std::abs(offset.y);
}

void GoalDistances::settle(const Floor& floor, Vertex vertex) {
  steps_.edit(vertex) = priority_ - stepsToStart(floor, vertex);
  due_.push_back(vertex);
}

bool GoalDistances::search(Floor& floor, Vertex vertex, Budget& budget) {
  for (; known(vertex) < 0; --budget) {
    if (budget <= 0) return false;
    if (due_.empty()) {
      if (later_.empty()) break;
      priority_ += 2;
      for (const Vertex waiting : later_) {
        if (known(waiting) < 0) settle(floor, waiting);
      }
      later_.clear();
      continue;
    }
    const Vertex here = due_.back();
    due_.pop_back();
    const int remaining = priority_ - known(here);
    for (const Vertex before : floor.entrances(here)) {
      if (known(before) >= 0) continue;
      if (stepsToStart(floor, before) < remaining) {
        settle(floor, before);
      } else {
        later_.push_back(before);
      }
    }
  }
  return true;
}

}  // namespace headoff::fleet
