#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "base/request.hpp"
#include "scene/value.hpp"
#include "search/graph_finder.hpp"
#include "search/observer.hpp"
#include "search/path_result.hpp"

namespace headoff {

// A search whose nodes are arrivals at cells, being run again for an observer. Its costs are times of
// arrival, and its priorities are the soonest times at which it could succeed by way of a node.
class TimedReplay {
 public:
  struct Node {
    Cell cell;
    double safeUntil = infinity;
  };

  virtual ~TimedReplay() = default;
  virtual bool advance(Budget& budget) = 0;
  // For any node that the observer has heard of.
  virtual Node describe(NodeId node) const = 0;
  // Once it has ended: when it succeeds, or infinity; and the nodes on the way there.
  virtual double result() const = 0;
  virtual std::vector<NodeId> path() const = 0;
};

// All that such a search depended on, but for the map. It never changes.
class TimedQuestion {
 public:
  virtual ~TimedQuestion() = default;
  // The name by which the stepper knows it.
  virtual const char* algorithm() const = 0;
  // The question, the grid and the observer outlive the replay.
  virtual std::unique_ptr<TimedReplay> replay(const Grid& grid, SearchObserver& observer) const = 0;
};

// A search of something other than cells or a graph, being run again for an observer.
class DescribedReplay {
 public:
  virtual ~DescribedReplay() = default;
  virtual bool advance(Budget& budget) = 0;
  // Once it has ended: its result and its nodes up to this one, as the stepper reads them.
  virtual Value describe(NodeId highestNode) const = 0;
};

// What the stepper reads of any search over the cells of that grid.
Value describeForStepper(const Grid& grid, Cell from, Cell to, const PathResult& path);

// All that such a search depends on. It outlives its replay, as does the observer.
class DescribedQuestion {
 public:
  virtual ~DescribedQuestion() = default;
  virtual std::unique_ptr<DescribedReplay> replay(SearchObserver& observer) const = 0;
};

// What a behaviour or a system offers for stepping through. Equal offers stand for the same search.
struct LatestSearch {
  static LatestSearch plain(const Grid& grid, Cell from, Cell to, const SearchOptions& options) {
    return {&grid, grid.stamp(), nullptr, nullptr, grid.indexOf(from), grid.indexOf(to), options};
  }
  static LatestSearch inTime(const Grid& grid, std::shared_ptr<const TimedQuestion> question) {
    return {&grid, grid.stamp(), nullptr, std::move(question)};
  }

  const Grid* grid = nullptr;  // valid until the run moves on
  std::uint64_t stamp = 0;
  std::shared_ptr<const Graph> graph;  // in place of a grid
  std::shared_ptr<const TimedQuestion> timed;
  NodeId from = noNode;
  NodeId to = noNode;
  SearchOptions options;
  std::shared_ptr<const DescribedQuestion> described;  // in place of all the rest

  bool exists() const { return grid != nullptr || graph != nullptr || described != nullptr; }
  bool operator==(const LatestSearch&) const = default;
};

}  // namespace headoff
