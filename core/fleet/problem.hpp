#pragma once

#include <optional>

#include "fleet/fleet.hpp"
#include "fleet/goal_distances.hpp"

namespace headoff::fleet {

// Where each agent is.
using Configuration = std::vector<Vertex>;
// Where one agent is after each step. It stays at the last.
using Path = std::vector<Vertex>;

inline int costOf(const Path& path) { return static_cast<int>(path.size()) - 1; }

// Both ends are included.
struct Steps {
  int first = never;
  int last = never;
};

// Movers and doors that are not of the fleet, and keep to their own times.
class Outsiders {
 public:
  // The first run of steps after which no agent may be in the cell, of those that last until `step` or later.
  virtual Steps nextTaken(Cell cell, int step) const = 0;
  // From which step on an agent may stay in the cell for good; `never` when they keep coming.
  virtual int freeFrom(Cell cell) const = 0;
  // Waiting beyond this step brings nothing new.
  virtual int horizon() const = 0;

 protected:
  ~Outsiders() = default;
};

// A fleet on its floor, with what the searches have learnt of distances.
class Problem {
 public:
  // The errands' cells must be on the map. Any outsiders must outlive it.
  Problem(Floor floor, std::span<const FleetErrand> errands, const Outsiders* outsiders = nullptr);

  Floor& floor() { return floor_; }
  const Outsiders* outsiders() const { return outsiders_; }
  int size() const { return static_cast<int>(starts_.size()); }
  const Configuration& starts() const { return starts_; }

  Vertex goalOf(int agent) const { return goals_[agent]; }
  // With noVertex, the agent only makes room for the others, and may end anywhere.
  void setGoal(int agent, Vertex goal);
  bool isHome(int agent, Vertex vertex) const { return goals_[agent] == vertex || goals_[agent] == noVertex; }

  // The fewest steps to the agent's goal, or `never`.
  [[gnu::always_inline]] int distance(int agent, Vertex from) {
    const std::optional<GoalDistances>& distances = distances_[agent];
    const int known = distances ? distances->known(from) : -1;
    return known >= 0 ? known : searchDistance(agent, from);
  }
  // Does in instalments what the first such question would do at once.
  bool measure(int agent, Vertex from, Budget& budget);
  // The nodes that `distance` has searched since the last call.
  Budget takeWork() { return std::exchange(work_, 0); }

  bool isTaken(Vertex vertex, int step) const {
    return outsiders_ != nullptr && outsiders_->nextTaken(floor_.cellOf(vertex), step).first <= step;
  }

  // Whether distances and that much more are past the limit on memory.
  bool isTooLarge(std::size_t furtherBytes = 0) const;

 private:
  int searchDistance(int agent, Vertex from);

  Floor floor_;
  const Outsiders* outsiders_;
  Configuration starts_;
  Configuration goals_;
  std::vector<std::optional<GoalDistances>> distances_;
  std::size_t bytes_ = 0;
  Budget work_ = 0;
};

}  // namespace headoff::fleet
