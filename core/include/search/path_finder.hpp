#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "search/observer.hpp"
#include "search/options.hpp"
#include "search/path_result.hpp"
#include "space/mobility.hpp"

namespace headoff {

class Terrain;

// What prepare() worked out: the exact cost from each landmark to every cell.
struct Preparation {
  std::vector<Cell> landmarks;
  std::size_t bytes = 0;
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

  // The same search in instalments. begin() and find() abandon any unfinished one; an edit to
  // the grid makes it start again.
  void begin(Cell from, Cell to, const SearchOptions& options = {});
  // Expands nodes, taking each off `budget`, until that is spent. True once the result is ready.
  bool advance(std::int64_t& budget);
  PathResult result() const;

  // Whether the two cells share a component, ignoring the direction of one-way tiles.
  bool connected(Cell a, Cell b, const Abilities& abilities = {});

  // The cost from one cell to each cell, by index; infinity where there is no path. Of the options, those
  // that describe the unit and the map count.
  std::vector<double> distancesFrom(Cell from, const SearchOptions& options = {});

  // Spends time now so that `automatic` searches for a plain unit are faster. They stay exact: an edit that
  // could make a route cheaper discards the preparation. It abandons any unfinished search.
  void prepare();
  // The landmarks of the last search, or of a prepare() since then. None when there were none.
  Preparation preparation();
  // The prepared cost from that landmark to the cell, or infinity.
  double landmarkDistance(int landmark, Cell cell) const;

  // From now on it uses that finder's tables and preparation, which must be of the same grid. Several
  // searches can then be under way at once, each at the cost of only the nodes that it touches.
  void shareWith(const PathFinder& other);
  // Those tables, for the libraries that search the grid in other ways.
  Terrain& terrainFor(const SearchOptions& options);

  // The observer hears every later search, until it is replaced or null. Nodes are the grid's indices.
  void setObserver(SearchObserver* observer);
  // The method that the last search really used, which is never `automatic`.
  Algorithm algorithmUsed() const;

 private:
  struct Workspace;
  std::unique_ptr<Workspace> workspace_;
};

}  // namespace headoff
