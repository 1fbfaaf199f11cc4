#pragma once

#include "base/request.hpp"
#include "fleet/floor.hpp"

namespace headoff::fleet {

// A number of steps that is never reached. Sums of a few still fit an int.
constexpr int never = 1 << 28;

// The fewest steps from any vertex to one goal: reverse resumable A* (Silver, 2005), which searches from the
// goal towards the agent's start, and carries on only when asked about a vertex that it has not reached.
// On a grid of straight steps a priority either stays or rises by 2, so two lists are the whole queue.
class GoalDistances {
 public:
  GoalDistances(const Floor& floor, Vertex goal, Vertex start);

  // Negative until it has been searched for.
  [[gnu::always_inline]] int known(Vertex vertex) const { return steps_[vertex]; }
  // True once the vertex is known, or cannot reach the goal.
  bool search(Floor& floor, Vertex vertex, Budget& budget);
  std::size_t bytes() const { return steps_.bytes(); }

 private:
  int stepsToStart(const Floor& floor, Vertex vertex) const;
  void settle(const Floor& floor, Vertex vertex);

  Cell start_;
  int priority_;
  VertexTable<int> steps_{-1};
  std::vector<Vertex> due_;  // settled at this priority, and yet to be expanded
  std::vector<Vertex> later_;
};

}  // namespace headoff::fleet
