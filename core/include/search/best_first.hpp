#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <limits>
#include <vector>

#include "search/observer.hpp"
#include "search/open_list.hpp"

namespace headoff {

// The node being expanded.
struct Expansion {
  NodeId node;
  NodeId parent;
  double cost;  // from the start
};

// Stands for the `reach` callback in the concept below.
struct AnyReach {
  void operator()(NodeId /*next*/, double /*cost*/, NodeId /*parent*/ = noNode) const {}
};

// Anything that can be searched. `void expand(Expansion from, auto reach)` calls reach(next, cost) for each
// successor, where `cost` is the whole cost from the start; reach(next, cost, parent) names another parent.
// A node whose estimate is infinite is never queued. Of successors that tie, the first to be queued goes
// first, or the one with the lowest number if the space has a member `breaksTiesByNode`.
template <class Space>
concept SearchSpace = requires(Space& space, NodeId node, Expansion from, AnyReach reach) {
  space.expand(from, reach);
  { space.estimate(node) } -> std::convertible_to<double>;
  { space.isGoal(node) } -> std::convertible_to<bool>;
};

// A node's priority is costWeight × g + estimateWeight × h. The defaults give A*.
struct Ordering {
  double costWeight = 1;
  double estimateWeight = 1;
  bool reopens = true;     // needed for exactness only when the estimate is not consistent
  double bucketWidth = 0;  // for speed alone: about 1/256 of a step's cost suits a large search
};

enum class SearchState { searching, found, exhausted };

// The one best-first loop. Keep an instance between searches, and it reuses its memory.
class BestFirst {
 public:
  void setObserver(SearchObserver* observer) { observer_ = observer; }
  SearchObserver* observer() const { return observer_; }

  // Forgets the last search. Follow it with addStart().
  void reset(const Ordering& ordering = {});

  template <SearchSpace Space>
  void addStart(Space& space, NodeId start, double cost = 0) {
    addStart(start, cost, space.estimate(start));
  }

  // Pops nodes, taking each off `budget`, until that is spent, a goal is popped or none are left.
  // Called again after `found`, it goes on to the next goal, without expanding the last.
  template <SearchSpace Space>
  SearchState advance(Space& space, std::int64_t& budget) {
    while (budget > 0) {
      const OpenEntry entry = open_.pop(nodes_);
      if (entry.node == noNode) return SearchState::exhausted;
      --budget;
      ++expanded_;
      const Expansion from{entry.node, nodes_.parent(entry.node), entry.cost};
      nodes_.close(from.node);
      if (observer_) [[unlikely]] {
        observer_->onPop({from.node, from.parent, from.cost, space.estimate(from.node), entry.priority});
      }
      if (space.isGoal(from.node)) {
        goal_ = from.node;
        return SearchState::found;
      }
      space.expand(from, Reach<Space>{*this, space, from.node});
    }
    return SearchState::searching;
  }

  // The same for nodes that each take `price` off the budget, which the last may overdraw. It pops at most
  // `most`.
  template <SearchSpace Space>
  SearchState advanceAtPrice(Space& space, std::int64_t& budget, int price,
                             std::int64_t most = std::numeric_limits<std::int64_t>::max()) {
    const std::int64_t granted = std::min(budget > 0 ? 1 + (budget - 1) / price : 0, most);
    std::int64_t left = granted;
    const SearchState state = advance(space, left);
    budget -= (granted - left) * price;
    return state;
  }

  // Lets the search go on through the goal that was last found.
  template <SearchSpace Space>
  void expandGoal(Space& space) {
    space.expand({goal_, nodes_.parent(goal_), nodes_.cost(goal_)}, Reach<Space>{*this, space, goal_});
  }

  // A whole search at once. True when it found a goal.
  template <SearchSpace Space>
  bool run(Space& space, NodeId start, const Ordering& ordering = {}, double startCost = 0) {
    reset(ordering);
    addStart(space, start, startCost);
    std::int64_t budget = std::numeric_limits<std::int64_t>::max();
    return advance(space, budget) == SearchState::found;
  }

  NodeId goal() const { return goal_; }
  std::int64_t expanded() const { return expanded_; }
  const NodeTable& nodes() const { return nodes_; }
  double costTo(NodeId node) const { return nodes_.cost(node); }
  // From a start to this node, which must have been reached.
  std::vector<NodeId> pathTo(NodeId node) const;

 private:
  void addStart(NodeId start, double cost, double estimate);

  template <class Space>
  struct Reach {
    BestFirst& search;
    Space& space;
    NodeId from;

    [[gnu::always_inline]] void operator()(NodeId next, double cost) const {
      search.relax(space, next, cost, from);
    }
    [[gnu::always_inline]] void operator()(NodeId next, double cost, NodeId parent) const {
      search.relax(space, next, cost, parent);
    }
  };

  // Calls are dear in WebAssembly: inlining the path from here to the open list doubles the speed.
  template <class Space>
  [[gnu::always_inline]] void relax(Space& space, NodeId node, double cost, NodeId parent) {
    const double before = nodes_.cost(node);
    bool improves = cost < before;
    // Only the demonstration of a classic mistake has this member.
    if constexpr (requires { space.overwrites(); }) improves |= space.overwrites() && !nodes_.isClosed(node);
    if (!improves || (!ordering_.reopens && nodes_.isClosed(node))) {
      if (observer_) [[unlikely]]
        observer_->onSkip(node, parent, cost, improves ? Skip::closed : Skip::noBetter);
      return;
    }
    constexpr bool breaksTiesByNode = requires { Space::breaksTiesByNode; };
    queue<breaksTiesByNode>(node, cost, parent, space.estimate(node), before);
  }

  template <bool BreaksTiesByNode = false>
  [[gnu::always_inline]] void queue(NodeId node, double cost, NodeId parent, double estimate, double before) {
    if (estimate == infinity) return;
    const double priority = ordering_.costWeight * cost + ordering_.estimateWeight * estimate;
    nodes_.open(node, cost, parent);
    if constexpr (BreaksTiesByNode) {
      open_.push(priority, cost, node, static_cast<std::uint32_t>(node));
    } else {
      open_.push(priority, cost, node);
    }
    if (observer_) [[unlikely]]
      observer_->onRelax({node, parent, cost, estimate, priority}, before);
  }

  Ordering ordering_;
  NodeTable nodes_;
  OpenList open_;
  SearchObserver* observer_ = nullptr;
  NodeId goal_ = noNode;
  std::int64_t expanded_ = 0;
};

}  // namespace headoff
