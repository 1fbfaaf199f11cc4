#include "tasks/code/findings.hpp"

#include "base/text.hpp"
#include "sim/obstacles.hpp"
#include "sim/task_failure.hpp"

namespace headoff {

double extraWorkFor(const Grid& grid) {
  constexpr int mostCells = 1 << 20;
  constexpr double workForACell = 2000;
  const int cells = grid.width() * grid.height();
  if (cells <= mostCells) return workForACell * cells;
  throw TaskFailure{say("The map has {} cells, and a script can search at most {}.", cells, mostCells)};
}

Request<PathResult> findCheapest(Stage& stage, Cell from, Cell to, SearchOptions options) {
  options.algorithm = Algorithm::astar;
  options.heuristic = Heuristic::automatic;
  options.mistake = Mistake::none;
  options.ownHeuristic = nullptr;
  options.weight = 1;
  options.trace = options.smooth = options.partial = false;
  PathFinder& finder = finderWithout(stage, Clearing::timedDoors);
  finder.begin(from, to, options);
  co_await finder;
  co_return finder.result();
}

void noteDearerPath(const PathResult& found, const PathResult& cheapest, SearchFindings& findings) {
  const double best = cheapest.cost + cheapest.penalty;
  if (!cheapest.hasPath() || found.cost + found.penalty <= best + 1e-6 * (1 + best)) return;
  findings.drawing.add(Form::line, Role::good, "Cheapest path", cheapest.waypoints);
  if (!found.hasPath()) return;
  findings.judgement +=
      say(" The cheapest path costs {}{}.", best, cheapest.penalty > 0 ? ", counting danger" : "");
}

}  // namespace headoff
