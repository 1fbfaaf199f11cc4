#include "fleet/problem.hpp"

#include "base/limits.hpp"

namespace headoff::fleet {

Problem::Problem(Floor floor, std::span<const FleetErrand> errands, const Outsiders* outsiders)
    : floor_(std::move(floor)), outsiders_(outsiders), distances_(errands.size()) {
  for (const FleetErrand& errand : errands) {
    starts_.push_back(floor_.vertexAt(errand.from));
    goals_.push_back(floor_.vertexAt(errand.to));
  }
}

void Problem::setGoal(int agent, Vertex goal) {
  if (std::exchange(goals_[agent], goal) == goal) return;
  std::optional<GoalDistances>& distances = distances_[agent];
  if (distances) bytes_ -= distances->bytes();
  distances.reset();
}

bool Problem::measure(int agent, Vertex from, Budget& budget) {
  if (goals_[agent] == noVertex) return true;
  std::optional<GoalDistances>& distances = distances_[agent];
  if (distances) {
    bytes_ -= distances->bytes();
  } else {
    distances.emplace(floor_, goals_[agent], starts_[agent]);
  }
  const bool isDone = distances->search(floor_, from, budget);
  bytes_ += distances->bytes();
  return isDone;
}

int Problem::searchDistance(int agent, Vertex from) {
  Budget budget = unlimitedBudget;
  measure(agent, from, budget);
  work_ += unlimitedBudget - budget;
  const std::optional<GoalDistances>& distances = distances_[agent];
  const int steps = distances ? distances->known(from) : 0;
  return steps >= 0 ? steps : never;
}

bool Problem::isTooLarge(std::size_t furtherBytes) const {
  return bytes_ + furtherBytes > std::size_t{limits::runMegabytes} << 20;
}

}  // namespace headoff::fleet
