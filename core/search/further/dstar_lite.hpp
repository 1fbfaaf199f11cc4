#pragma once

#include <optional>
#include <vector>

#include "base/request.hpp"
#include "search/further/known_map.hpp"
#include "search/further/shared_pages.hpp"
#include "search/observer.hpp"

namespace headoff {

// D* Lite: a search from the goal to a unit that moves, which is repaired when the map changes.
// It takes back costs that have become too low, which BestFirst never does, and so has a loop of its own.
// A copy is a checkpoint.
class DStarLite {
 public:
  DStarLite(KnownMap map, Cell start, Cell goal);

  const KnownMap& map() const { return map_; }
  Cell start() const { return start_; }
  Cell goal() const { return goal_; }

  // After either of these, repair it before reading it.
  void moveTo(Cell start);
  // True when the cost of a step may have changed.
  bool learn(Cell cell, char symbol);

  // The first half of a repair, which queues the cells beside what it has learnt. True once done.
  bool takeInChanges(Budget& budget);
  // After that: whether the second half has anything to expand.
  bool needsRepair();
  // Both halves. True once done. The observer's g is the lower of a node's g and rhs.
  bool repair(Budget& budget, SearchObserver* observer = nullptr);

  // Of the cheapest path on the known map, with penalties; infinity for none.
  double cost() const { return nodes_[nodeOf(start_)].rhs; }
  // Every cell of it, from the start.
  std::vector<Cell> path() const;
  // Over all repairs.
  std::int64_t expanded() const { return expanded_; }
  std::size_t bytes() const;

  // Nothing for a node that has no cost. Its parent is its next step to the goal.
  std::optional<NodeValues> valuesOf(NodeId node) const;
  bool isQueued(NodeId node) const { return nodes_[node].g != nodes_[node].rhs; }
  // The heuristic between two cells.
  double estimate(Cell a, Cell b) const;

 private:
  struct Node {
    double g = infinity;
    double rhs = infinity;      // the least of a step's cost plus the g that it leads to
    std::uint32_t version = 0;  // only the entry of this version stands
  };
  struct Entry {
    double key;
    double cost;
    NodeId node;
    std::uint32_t version;

    // As in A*, the lower key goes first, and then the greater cost.
    bool operator<(const Entry& other) const;
  };
  struct Step {
    Cell to;
    double costToGoal = infinity;
  };

  NodeId nodeOf(Cell cell) const { return map_.grid().indexOf(cell); }
  Step bestStep(Cell from) const;
  Entry entryFor(NodeId node) const;
  void requeue(NodeId node);
  void setRhs(Cell cell, double rhs, SearchObserver* observer);
  void rebuildQueue();
  void popEntry();
  void expand(NodeId node, SearchObserver* observer);

  KnownMap map_;
  Cell start_;
  Cell goal_;
  double cheapest_;       // scales the heuristic
  double keyOffset_ = 0;  // the paper's km, which spares the queue a sorting after each move
  SharedPages<Node> nodes_;
  std::vector<Entry> queue_;  // a heap
  std::size_t queueWhenBuilt_ = 0;
  std::vector<Cell> changes_;
  std::int64_t expanded_ = 0;
};

}  // namespace headoff
