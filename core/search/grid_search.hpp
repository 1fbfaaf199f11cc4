#pragma once

#include "search/grid_steps.hpp"
#include "search/jump_points.hpp"
#include "search/rough_jumps.hpp"
#include "search/shortcuts.hpp"

namespace headoff {

// One search towards one cell: it picks a successor rule and an ordering, and reads the path back.
class GridSearch {
 public:
  // The terrain, and any landmarks, must stay as they are until the path has been read.
  void begin(const Terrain& terrain, Cell from, Cell to, const SearchOptions& options,
             const Landmarks* landmarks);
  // Follows begin(), for a one-cell unit. If they have a path, that is the result, and the loop never runs.
  void tryShortcuts(Shortcuts& shortcuts, Cell from);
  SearchState advance(std::int64_t& budget);
  std::int64_t expanded() const { return loop_.expanded() + shortcut_.expanded; }

  // The reached cell that is nearest to the goal in a straight line, and the cheapest of those.
  Cell nearestReached() const;
  // The path to a cell that has been reached. The status and the count of expansions are left to the caller.
  PathResult pathTo(Cell cell) const;
  // Lists the visited and the frontier cells.
  void trace(PathResult& path) const;

  BestFirst& loop() { return loop_; }
  Algorithm algorithm() const { return algorithm_; }
  JumpBarrier jumpBarrier() const { return jumpBarrier_; }

 private:
  enum class Rule { plain, tiles, jumps, roughJumps };

  Ordering orderingFor(const SearchOptions& options) const;
  std::vector<Cell> stopsTo(Cell cell) const;

  BestFirst loop_;
  CostModel costModel_;
  GridGoal goal_;
  Rule rule_ = Rule::plain;
  Algorithm algorithm_ = Algorithm::astar;
  JumpBarrier jumpBarrier_ = JumpBarrier::none;
  bool smooths_ = false;
  std::int64_t nodePrice_ = 1;  // what one expansion takes off a budget
  PlainSteps plain_;
  TileSteps tiles_;
  JumpPoints jumps_;
  RoughJumps roughJumps_;
  ShortcutPath shortcut_;
  std::int64_t nodesOwed_ = 0;  // the shortcuts answer at once, and the budget pays for that afterwards
};

}  // namespace headoff
