#include "tasks/traffic/scoring.hpp"

#include "base/text.hpp"
#include "tasks/traffic/collisions.hpp"
#include "tasks/traffic/doors.hpp"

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

double cheapestCost(const Stage& stage, const MoveOrder& order, const Trip& trip) {
  if (trip.baseline.cheapest) return *trip.baseline.cheapest;
  const SearchOptions exact{.size = order.search.size, .abilities = order.search.abilities, .caution = 0};
  const Cell from = nearestCell(trip.baseline.start.at);
  const Grid& grid = trip.grid ? *trip.grid : gridWithTimedDoorsOpen(stage);
  if (grid.stamp() == stage.grid().stamp())
    return stage.referenceFinder().find(from, trip.baseline.goal, exact).cost;
  return PathFinder(grid).find(from, trip.baseline.goal, exact).cost;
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

Score costScore(const Stage& stage, const Agent& self, const MoveOrder& order, const Trip& trip) {
  Score score{nameOf(algorithmRun(order.search, trip.baseline.algorithm)), "cost"};
  if (trip.arrival == infinity) {
    score.verdict = self.why;
    return score;
  }
  score.value = (trip.arrival - trip.began) * self.speed;
  score.best = (trip.baseline.start.time - trip.began) * self.speed + cheapestCost(stage, order, trip);
  if (isSame(score.value, score.best)) score.best = score.value;
  score.verdict = costVerdict(score, stage.grid(), order.search);
  if (trip.baseline.start.time > trip.began + timeTolerance)
    score.verdict +=
        say(" Only the way since it last planned, at {} s, is judged.", trip.baseline.start.time);
  if (trip.baseline.goal != order.goal) score.verdict = "Gets as near as it can. " + score.verdict;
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
  Score score{rule.literal ? "known-route, literal" : nameOf(rule.rule), "time"};
  if (!rule.isReactive() || !self.running()) score.value = trip.arrival;
  score.best = trip.baseline.arrival.earliest.value_or(infinity);
  const bool collides = trip.baseline.arrival.clashes || hasCollided(stage, self, trip.began);
  // Walking through somebody must not count as beating the best.
  if (collides && score.value < score.best) score.value = infinity;
  score.verdict = timeVerdict(score, self, trip.began, collides);
  return score;
}

// Meeting another walker must not change the unit, or its score could not be set beside the others'.
Score asCost(Score score, const Agent& self, const MoveOrder& order, const Trip& trip) {
  score.method = nameOf(algorithmRun(order.search, trip.baseline.algorithm));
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

Score scoreOf(const Stage& stage, const Agent& self, const MoveOrder& order, const TrafficRule& rule,
              const Trip& trip) {
  const ArrivalBaseline& arrival = trip.baseline.arrival;
  Score score = arrival.earliest ? timeScore(stage, self, rule, trip) : costScore(stage, self, order, trip);
  if (arrival.earliest && !arrival.hasTimetables) score = asCost(std::move(score), self, order, trip);
  score.verdict += noteOnSwap(order.search, trip.baseline.algorithm);
  return score;
}

}  // namespace headoff
