#pragma once

#include "fleet/path_table.hpp"
#include "search/best_first.hpp"

namespace headoff::fleet {

// Safe interval path planning in whole steps: one agent's earliest way home through the gaps that the table's
// paths and the outsiders leave. Keep an instance between searches, and it reuses its memory.
class GapSearch {
 public:
  GapSearch(Problem& problem, const PathTable& table) : problem_(problem), table_(table) {}

  // From that vertex after `step` steps, to be home for good after `latest` at the most. It gives up after
  // expanding `mostStates`.
  void begin(int agent, Vertex from, int step, int latest, Budget mostStates);
  bool advance(Budget& budget);

  bool found() const { return outcome_ == SearchState::found; }
  // Adds the way that was found to a path that ends where and when it begins.
  void extend(Path& path) const;
  std::int64_t expanded() const { return kernel_.expanded(); }

 private:
  struct Space;
  struct State {
    Vertex vertex;
    int distance;
    int arrival;
    int leavesBy;
    int successor;   // the agent who is there next
    NodeId sibling;  // the state added before it at the same vertex
  };

  PathTable::Gap gapFrom(Vertex vertex, int step) const;
  int goalFreeFrom() const;
  NodeId stateFor(Vertex vertex, int distance, const PathTable::Gap& gap);

  Problem& problem_;
  const PathTable& table_;
  BestFirst kernel_;
  std::vector<State> states_;
  VertexTable<NodeId> latestAt_{noNode};
  int agent_ = nobody;
  int soonest_ = 0;
  int latest_ = 0;
  Budget mostStates_ = 0;
  SearchState outcome_ = SearchState::exhausted;
};

}  // namespace headoff::fleet
