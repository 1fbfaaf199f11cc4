#pragma once

#include <functional>
#include <string>
#include <vector>

#include "space/grid.hpp"

namespace headoff {

enum class Algorithm { automatic, bfs, dijkstra, greedy, astar, jps, theta, bidirectional, ida, hpa };
enum class Heuristic { automatic, octile, euclidean, manhattan, chebyshev, zero };
// Faults often found in tutorials, to be shown beside the right search. Any of them makes the search A*.
enum class Mistake { none, cheapDiagonals, overwrite, heuristicOnly, summedChebyshev };

// Guesses the cost from a cell to the goal: a number from 0 up.
using OwnHeuristic = std::function<double(Cell cell, Cell goal)>;

struct SearchOptions {
  Algorithm algorithm = Algorithm::automatic;
  Heuristic heuristic = Heuristic::automatic;
  double weight = 1;
  bool partial = false;
  int size = 1;
  Abilities abilities;
  std::vector<Cell> avoid;    // walls for this search only, such as a mover's cells; never the start
  bool trace = false;         // keep the visited and frontier cells in the result
  bool smooth = false;        // replace runs of steps with straight lines
  double caution = 4;         // entering a cell adds this times its danger to the search's cost
  std::vector<Cell> exposed;  // cells that count as danger 1, such as those that an enemy sees
  Mistake mistake = Mistake::none;
  bool prepared = false;  // prepare a small map for this search, so that a scene can show landmarks
  const OwnHeuristic* ownHeuristic = nullptr;  // in place of `heuristic`; it must outlive the search
  int clusterSize = 10;                        // the side of HPA*'s clusters, from 2 to 64

  bool operator==(const SearchOptions&) const = default;
};

// The heuristic that these options come to on this map, which is never `automatic`.
Heuristic heuristicFor(const MoveRules& rules, const SearchOptions& options);

// What a search makes of a caller's guess. Throws an Error for one that is negative or no number.
double checkedGuess(double guess);

// Why a search may miss the cheapest path.
struct Inexactness {
  enum class Cause {
    none,
    mistake,
    countsDiagonalsAsSteps,
    countsSteps,
    greedy,
    bendsAtCells,
    keepsToEntrances,
    overestimates
  };

  Cause cause = Cause::none;
  // When the heuristic overestimates:
  double factor = 1;             // by at most this
  bool missesDiagonals = false;  // since it is Manhattan distance on a map with diagonals
};

Inexactness inexactnessOf(const Grid& grid, const SearchOptions& options);
// The same in a sentence or two, or nothing. The scene library puts it in words.
std::string whyInexact(const Grid& grid, const SearchOptions& options);

}  // namespace headoff
