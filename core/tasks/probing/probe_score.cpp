#include "tasks/probing/probe_score.hpp"

#include "base/text.hpp"

namespace headoff {
namespace {

std::string verdictOnWalk(const Agent& agent, double walked, double best) {
  if (best == infinity) return agent.running() ? "There is no way now." : "There was no way.";
  if (agent.running()) return say("The shortest way is {} long.", best);
  if (walked == infinity) return say("It gave up, though the shortest way is {} long.", best);
  const double percent = best > 0 ? std::floor(100 * (walked / best - 1) + 0.5) : 0;
  return percent > 0 ? say("{}% longer than the shortest way.", percent) : "As short as the shortest way.";
}

}  // namespace

Score scoreOfWalk(const Agent& agent, double walked, const BestWay& shortest) {
  return {.measure = "cost",
          .value = walked,
          .best = shortest.amount,
          .verdict = verdictOnWalk(agent, walked, shortest.amount) + shortest.caveat};
}

}  // namespace headoff
