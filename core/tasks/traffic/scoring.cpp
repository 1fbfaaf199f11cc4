#include "tasks/traffic/scoring.hpp"

#include "base/text.hpp"
#include "tasks/traffic/collisions.hpp"
#include "tasks/traffic/doors.hpp"
#include "tasks/traffic/walk.hpp"

namespace headoff {
namespace {

// Searches count in fixed point, so equal paths may differ a little.
bool isSame(double value, double best) { return std::abs(value - best) <= 1e-6 * (1 + best); }

std::string percentApart(double value, double best) {
  const double percent = 100 * std::abs(value - best) / best;
  return percent < 0.1 ? "Under 0.1%" : decimal(percent, percent < 10 ? 1 : 0) + "%";
}

bool shunsDanger(const Grid& grid, const SearchOptions& options) {
  bool anyDanger = !options.exposed.empty();
  for (std::size_t symbol = 0; symbol < grid.legend().size(); ++symbol) {
    anyDanger = anyDanger || (grid.legend()[symbol].danger > 0 && grid.count(static_cast<char>(symbol)) > 0);
  }
  return anyDanger && options.caution > 0;
}

double cheapestCost(const Stage& stage, const Errand& errand, const Trip& trip) {
  if (trip.yardstick.cheapest) return *trip.yardstick.cheapest;
  const SearchOptions exact{.size = errand.search.size, .abilities = errand.search.abilities, .caution = 0};
  const Cell from = nearestCell(trip.yardstick.start.at);
  const Grid& grid = trip.grid ? *trip.grid : gridWithTimedDoorsOpen(stage);
  if (grid.stamp() == stage.grid().stamp())
    return stage.referenceFinder().find(from, trip.yardstick.goal, exact).cost;
  return PathFinder(grid).find(from, trip.yardstick.goal, exact).cost;
}

std::string costVerdict(const Score& score, const Grid& grid, const SearchOptions& options) {
  const std::string doubt = whyInexact(grid, options);
  if (score.value == score.best)
    return doubt.empty() ? "As cheap as possible." : "As cheap as possible, this time. " + doubt;
  const std::string percent = percentApart(score.value, score.best);
  if (score.value < score.best) return say("{} cheaper than the best path along the grid.", percent);
  if (!doubt.empty()) return say("{} dearer than the best possible. {}", percent, doubt);
  return say(shunsDanger(grid, options) ? "{} longer than the shortest way, to keep out of danger."
                                        : "{} dearer than the best possible.",
             percent);
}

Algorithm algorithmRun(const SearchOptions& asked, Algorithm ran) {
  return asked.algorithm == Algorithm::automatic || ran == Algorithm::automatic ? asked.algorithm : ran;
}

Score costScore(const Stage& stage, const Agent& self, const Errand& errand, const Trip& trip) {
  Score score{nameOf(algorithmRun(errand.search, trip.yardstick.algorithm)), "cost"};
  if (trip.arrival == infinity) {
    score.verdict = self.why;
    return score;
  }
  score.value = (trip.arrival - trip.began) * self.speed;
  score.best = (trip.yardstick.start.time - trip.began) * self.speed + cheapestCost(stage, errand, trip);
  if (isSame(score.value, score.best)) score.best = score.value;
  score.verdict = costVerdict(score, stage.grid(), errand.search);
  if (trip.yardstick.start.time > trip.began + timeTolerance)
    score.verdict +=
        say(" Only the way since it last planned, at {} s, is judged.", trip.yardstick.start.time);
  if (trip.yardstick.goal != errand.goal) score.verdict = "Gets as near as it can. " + score.verdict;
  return score;
}

std::string timeVerdict(const Score& score, const Agent& self, double began, bool collides) {
  if (collides) {
    return score.best < infinity ? say("Collides. The earliest safe arrival is at {} s.", score.best)
                                 : "Collides, and no way is safe.";
  }
  if (score.value == infinity) {
    if (score.best == infinity) return self.running() ? "No way is safe." : self.why;
    return say(
        self.running() ? "The best possible arrives at {} s." : "Finds no way, though SIPP arrives at {} s.",
        score.best);
  }
  if (score.best == infinity || isSame(score.value, score.best)) return "As early as possible.";
  return say(score.value > score.best ? "{} later than the best possible."
                                      : "{} earlier than the best way along the grid.",
             percentApart(score.value - began, score.best - began));
}

Score timeScore(const Stage& stage, const Agent& self, const TrafficRule& rule, const Trip& trip) {
  Score score{rule.literal ? "known-route, literal" : rule.name, "time"};
  if (!rule.isReactive() || !self.running()) score.value = trip.arrival;
  score.best = *trip.yardstick.earliest;
  const bool collides = trip.yardstick.clashes || hasCollided(stage, self, trip.began);
  // Walking through somebody must not count as beating the best.
  if (collides && score.value < score.best) score.value = infinity;
  score.verdict = timeVerdict(score, self, trip.began, collides);
  return score;
}

// Meeting another walker must not change the unit, or its score could not be set beside the others'.
Score asCost(Score score, const Agent& self, const Errand& errand, const Trip& trip) {
  score.method = nameOf(algorithmRun(errand.search, trip.yardstick.algorithm));
  score.measure = "cost";
  score.value = (score.value - trip.began) * self.speed;
  score.best = (score.best - trip.began) * self.speed;
  if (score.value < infinity) score.verdict += " Others cross its way, and waiting counts as cost.";
  return score;
}

}  // namespace

bool isExact(const Grid& grid, const SearchOptions& options) {
  return !isAnyAngle(options) && !shunsDanger(grid, options) && whyInexact(grid, options).empty();
}

std::string noteOnSwap(const SearchOptions& asked, Algorithm ran) {
  if (algorithmRun(asked, ran) == asked.algorithm) return "";
  return asked.mistake == Mistake::none ? " A* ran in place of jump points, which need even ground."
                                        : " A* ran, since the mistake is one of A*'s.";
}

Score scoreOf(const Stage& stage, const Agent& self, const Errand& errand, const TrafficRule& rule,
              const Trip& trip) {
  Score score =
      trip.yardstick.earliest ? timeScore(stage, self, rule, trip) : costScore(stage, self, errand, trip);
  if (trip.yardstick.earliest && !trip.yardstick.timed) score = asCost(std::move(score), self, errand, trip);
  score.verdict += noteOnSwap(errand.search, trip.yardstick.algorithm);
  return score;
}

}  // namespace headoff
