#include "sim/scoring.hpp"

namespace headoff {
namespace {

// In search nodes, about what a score costs without its searches.
constexpr int costOfAScore = 16;

// Kept, since a finder's tables are as large as the map.
struct ScoringFinder {
  std::optional<PathFinder> onStageGrid;
};

Value describeScore(const Score& score, const Agent& agent) {
  return Value::record({{"agent", agent.id},
                        {"method", score.method},
                        {"outcome", nameOf(agent.outcome)},
                        {"measure", score.measure},
                        {"value", score.value},
                        {"best", score.best},
                        {"hindsight", score.hindsight},
                        {"searches", agent.searches},
                        {"expanded", agent.expanded},
                        {"verdict", agent.outcome == Outcome::failed ? agent.why : score.verdict}});
}

}  // namespace

Request<Value> requestScores(const Stage& stage) {
  Value list = Value::list();
  // Evaders come last, so that a chase's first score is a pursuer's.
  for (const bool ofEvaders : {false, true}) {
    for (const Agent& agent : stage.agents()) {
      if (agent.removed || (agent.behaviour->turn() == Turn::evading) != ofEvaders) continue;
      const std::optional<Score> score = co_await agent.behaviour->score(stage, agent);
      if (score) list.push(describeScore(*score, agent));
      co_await Spend{costOfAScore};
    }
  }
  co_return list;
}

Request<PathResult> findPathForScore(const Stage& stage, const Grid& grid, Cell from, Cell to,
                                     SearchOptions options) {
  const bool isStageGrid = grid.stamp() == stage.grid().stamp();
  std::optional<PathFinder> passing;
  std::optional<PathFinder>& slot = isStageGrid ? stage.scratch<ScoringFinder>().onStageGrid : passing;
  PathFinder& finder = slot ? *slot : slot.emplace(isStageGrid ? stage.grid() : grid);
  finder.begin(from, to, options);
  co_await finder;
  co_return finder.result();
}

}  // namespace headoff
