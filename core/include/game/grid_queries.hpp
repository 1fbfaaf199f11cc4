#pragma once

#include <memory>
#include <span>
#include <vector>

#include "game/interception.hpp"
#include "search/path_finder.hpp"

namespace headoff::game {

// Cheapest first.
struct Range {
  std::vector<Cell> cells;
  std::vector<double> costs;
};

struct NearestGoal {
  PathResult path;
  int goal = -1;  // an index into the goals; -1 without a path
};

// The way to the nearest goal from each cell. It is a snapshot of the box round the cells that were reached.
struct Flow {
  struct Entry {
    double cost = infinity;
    Cell step;  // zero at a goal, and where there is no way
  };

  Cell corner;
  Cell size;
  std::vector<Entry> entries;  // row by row

  Entry at(Cell cell) const;
};

// Answers a game's questions about one grid, which must outlive it and may be edited between calls. Each
// takes time in proportion to the cells that it touches.
class GridQueries {
 public:
  explicit GridQueries(const Grid& grid);
  ~GridQueries();
  GridQueries(const GridQueries&) = delete;
  GridQueries& operator=(const GridQueries&) = delete;

  // For plain searches. It shares what it learns of the map with the calls below.
  PathFinder& finder();

  // Of the options, `size`, `abilities` and `avoid` count.
  Range reachable(Cell from, double maxCost, const SearchOptions& options = {});
  Flow flowField(std::span<const Cell> goals, double maxCost = infinity, const SearchOptions& options = {});
  // Here danger and `smooth` count too.
  NearestGoal findNearest(Cell from, std::span<const Cell> goals, const SearchOptions& options = {});

  Interception intercept(const Chase& chase, const Tactics& tactics = {});

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace headoff::game
