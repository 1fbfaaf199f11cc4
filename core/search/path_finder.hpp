#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "base/param.hpp"
#include "world/mobility.hpp"

namespace headoff {

enum class Algorithm { automatic, bfs, dijkstra, greedy, astar, jps, theta };
enum class Heuristic { automatic, octile, euclidean, manhattan, chebyshev, zero };

struct SearchOptions {
  Algorithm algorithm = Algorithm::automatic;
  Heuristic heuristic = Heuristic::automatic;
  double weight = 1;
  bool partial = false;
  int size = 1;
  Abilities abilities;
  std::vector<Cell> avoid;  // walls for this search only, such as the cells that a mover holds
  bool trace = false;       // keep the visited and frontier cells in the result

  bool operator==(const SearchOptions&) const = default;
};

// The search options that a task can set. Abilities come from the agent.
Params searchParams();
SearchOptions readSearchOptions(const Value& validated);

enum class PathStatus { found, partial, unreachable, startBlocked, goalBlocked };

struct PathResult {
  PathStatus status = PathStatus::unreachable;
  double cost = infinity;
  std::vector<Cell> waypoints;  // both ends, and at least every turn
  std::int64_t expanded = 0;
  std::vector<Cell> visited;  // only with `trace`
  std::vector<Cell> frontier;

  bool hasPath() const { return status == PathStatus::found || status == PathStatus::partial; }
  // Every cell of the path, each a legal step from the last.
  std::vector<Cell> cells() const;
};

// Answers searches on one grid, which must outlive it. It follows the grid's edits by itself, also when
// the grid is assigned another value. Without prepare(), a result depends only on the map and the question.
class PathFinder {
 public:
  explicit PathFinder(const Grid& grid);
  ~PathFinder();
  PathFinder(const PathFinder&) = delete;
  PathFinder& operator=(const PathFinder&) = delete;

  PathResult find(Cell from, Cell to, const SearchOptions& options = {});

  // The same search in instalments. begin() and find() abandon any unfinished one.
  void begin(Cell from, Cell to, const SearchOptions& options = {});
  // Expands nodes, taking each off `budget`, until that is spent. True once the result is ready.
  bool advance(std::int64_t& budget);
  PathResult result() const;

  // Whether the two cells share a component, ignoring the direction of one-way tiles.
  bool connected(Cell a, Cell b, const Abilities& abilities = {});

 private:
  struct Workspace;
  std::unique_ptr<Workspace> workspace_;
};

}  // namespace headoff
