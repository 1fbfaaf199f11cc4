#include "tasks/probing/probe_score.hpp"

#include "base/text.hpp"

namespace headoff {
namespace {

double lengthOfPath(const std::vector<Cell>& waypoints) {
  double total = 0;
  for (std::size_t i = 1; i < waypoints.size(); ++i)
    total += distance(waypoints[i - 1].centre(), waypoints[i].centre());
  return total;
}

std::string verdictOnWalk(const Agent& agent, double walked, double best) {
  if (agent.running()) return best < infinity ? say("A*'s path is {} long.", best) : "A* finds no path now.";
  if (walked == infinity) {
    return best < infinity ? say("It gave up, though A* finds a path {} long.", best)
                           : "A* finds no path either.";
  }
  if (best == infinity) return "It got there, though A* finds no path now.";
  const double percent = best > 0 ? std::floor(100 * (walked / best - 1) + 0.5) : 0;
  if (percent == 0) return "As short as A*'s path.";
  return percent > 0 ? say("{}% longer than A*'s path.", percent)
                     : say("{}% shorter than A*'s path, which keeps to the grid.", -percent);
}

}  // namespace

Score scoreAgainstAStar(const Agent& agent, double walked, const PathResult& path) {
  const bool succeeded = agent.outcome == Outcome::arrived || agent.outcome == Outcome::caught;
  Score score{.measure = "cost"};
  if (succeeded) score.value = walked;
  if (path.hasPath()) score.best = lengthOfPath(path.waypoints);
  score.verdict = verdictOnWalk(agent, score.value, score.best);
  return score;
}

}  // namespace headoff
