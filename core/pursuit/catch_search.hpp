#pragma once

#include <memory>
#include <vector>

#include "base/request.hpp"
#include "pursuit/timetable.hpp"
#include "search/best_first.hpp"
#include "search/terrain.hpp"

namespace headoff {

class TrafficView;

// Who is after whom. `start` is at a cell's centre. The grid must not change until the search has ended.
struct CatchProblem {
  Mobility mobility;
  double speed;
  Waypoint start;
  const Route& target;
  double reach = catchRadius;
};

// The earliest catch that any walker of the grid can make, by one best-first search. A node is an arrival at
// a cell. Nodes are ordered by a lower bound on the catch, and each step near the target's route is tested in
// closed form. Subclasses say which arrivals there are.
class CatchSearch {
 public:
  struct Node {
    Cell cell;
    NodeId state = noNode;   // the first arrival at the same cell, or in the same safe interval of it
    bool isDeadEnd = false;  // it has no successors, and so matters only when the target passes it
    bool isBeaten = false;   // its state has since been reached sooner
    double arrival = 0;
    double soonestCatch = infinity;
  };

  virtual ~CatchSearch() = default;

  // Arranges the target's route. `advance` does this first, if nobody has.
  bool prepare(Budget& budget) { return timetable_.build(budget); }
  // Expands nodes until the budget is spent. True once it has ended.
  bool advance(Budget& budget);

  // Infinity when the target cannot be caught.
  double catchTime() const { return best_.contact.time; }
  // After a catch: up to the cell where it waits for it, or to the end of the step in which it makes it.
  std::vector<Waypoint> route() const;
  const std::vector<Cell>& visited() const { return visited_; }

  // For watching the search. Set the observer before it is advanced.
  void setObserver(SearchObserver* observer) { search_.setObserver(observer); }
  const Node& node(NodeId id) const { return nodes_[id]; }
  virtual double safeUntil(NodeId /*node*/) const { return infinity; }
  // Empty without a catch.
  std::vector<NodeId> nodesToCatch() const { return search_.pathTo(best_.node); }

 protected:
  static constexpr double tie = 1e-9;

  // One node takes about as long as `budgetPerNode` nodes of a plain search.
  CatchSearch(const CatchProblem& problem, int budgetPerNode);

  // Adds the first node, once the timetable is ready.
  virtual void begin(Waypoint start) = 0;
  // Tries the catches from that node, and adds its successors.
  virtual void expandNode(NodeId node) = 0;
  virtual std::vector<Waypoint> routeTo(NodeId node) const = 0;

  // Nodes are numbered as they are added, and the first is the start. `known` is the best arrival so far in
  // the same state, or noNode; the new one takes its place.
  void addNode(Node node, NodeId& known);
  // An arrival from the node being expanded does not beat `known`.
  [[gnu::always_inline]] void decline(NodeId known, double arrival) const {
    if (SearchObserver* observer = search_.observer())
      observer->onSkip(known, expanding_, arrival, Skip::noBetter);
  }
  // Whether the target passes the cell after this arrival, and before the best catch so far.
  bool mayCatchFrom(Cell cell, double arrival) const {
    return timetable_.nextPass(cell, arrival) < catchTime();
  }
  // A step without duration stands for waiting in its cell.
  void tryCatch(NodeId node, const StepChance& step);
  const Timetable& timetable() const { return timetable_; }
  NodeId parentOf(NodeId node) const { return search_.nodes().parent(node); }

  std::vector<Node> nodes_;
  NodeId expanding_ = noNode;

 private:
  struct Space;
  struct Catch {
    Contact contact;
    NodeId node = noNode;
    StepChance step;
  };

  int budgetPerNode_;
  Waypoint start_;
  Timetable timetable_;
  BestFirst search_;
  bool hasBegun_ = false;
  bool hasEnded_ = false;
  Timetable::Bound bound_;  // of the node being expanded; no successor's is lower
  std::vector<Cell> visited_;
  Catch best_;
};

// Keeps what searches learn of a large map, and follows its edits. No result depends on what it holds.
class TerrainCache {
 public:
  std::shared_ptr<const Terrain> terrainFor(const Mobility& mobility);

 private:
  std::shared_ptr<Terrain> terrain_;
};

// Ignores traffic. On large maps of even ground it steps between jump points.
std::unique_ptr<CatchSearch> searchOnOpenRoads(const CatchProblem& problem, TerrainCache& cache);
// Over safe intervals. The traffic must outlive the search.
std::unique_ptr<CatchSearch> searchThroughTraffic(const CatchProblem& problem, const TrafficView& traffic);

}  // namespace headoff
