#include "tasks/traffic/scoring.hpp"

#include "base/text.hpp"
#include "sim/scoring.hpp"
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

// When it would arrive by the cheapest way, with nothing that moves in it.
Request<double> unhinderedArrival(const Stage& stage, const Agent& self, const MoveOrder& order,
                                  const Trip& trip) {
  const Waypoint start = trip.firstSinceEdit.start;
  if (const std::optional<double> cost = trip.knownCheapest()) co_return start.time + *cost / self.speed;
  const SearchOptions exact{.size = order.search.size, .abilities = order.search.abilities, .caution = 0};
  const Grid& grid = trip.grid ? *trip.grid : gridWithout(stage, Clearing::movingObstacles);
  const PathResult path =
      co_await findPathForScore(stage, grid, nearestCell(start.at), trip.baseline.goal, exact);
  co_return start.time + path.cost / self.speed;
}

std::string verdictOnHindrance(double value, double best, const Trip& trip) {
  return say("{} dearer than the way with nothing moving in it, after {} plan{}.", percentApart(value, best),
             trip.plansSinceEdit, trip.plansSinceEdit == 1 ? "" : "s");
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

const char* inWords(JumpBarrier barrier) {
  switch (barrier) {
    case JumpBarrier::unevenSteps:
      return "cannot allow for one-way tiles, heights or obstacles that it can pass";
    case JumpBarrier::danger:
      return "cannot allow for danger";
    case JumpBarrier::bigUnit:
      return "need even ground for an agent of more than one cell";
    case JumpBarrier::overestimate:
      return "need even ground when the heuristic overestimates";
    default:
      return "did not suit that search";
  }
}

Score costScore(const Stage& stage, const Agent& self, const MoveOrder& order, const Trip& trip,
                double earliest) {
  Score score{nameOf(algorithmRun(order.search, trip.baseline.run.algorithm)), "cost"};
  if (trip.arrival == infinity) {
    score.verdict = self.why;
    return score;
  }
  score.value = (trip.arrival - trip.began) * self.speed;
  score.best = (earliest - trip.began) * self.speed;
  if (isSame(score.value, score.best)) score.best = score.value;
  const Grid& grid = trip.grid ? *trip.grid : stage.terrain();
  const bool wasHindered =
      trip.hasMovingObstacles || (trip.plansSinceEdit > 1 && !shunsDanger(grid, order.search));
  score.verdict = wasHindered && score.value > score.best ? verdictOnHindrance(score.value, score.best, trip)
                                                          : costVerdict(score, grid, order.search);
  if (const double since = trip.firstSinceEdit.start.time; since > trip.began + timeTolerance)
    score.verdict += say(" Only the way since the last edit, from {} s, is judged.", since);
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

Score timeScore(const Stage& stage, const Agent& self, const TrafficRule& rule, const Trip& trip,
                double earliest) {
  Score score{rule.literal ? "known-route, literal" : nameOf(rule.rule), "time"};
  if (!rule.isReactive() || !self.running()) score.value = trip.arrival;
  score.best = earliest;
  const bool collides = trip.baseline.arrival.clashes || hasCollided(stage, self, trip.began);
  // Walking through somebody must not count as beating the best.
  if (collides && score.value < score.best) score.value = infinity;
  score.verdict = timeVerdict(score, self, trip.began, collides);
  if (trip.hasMovingObstacles && !collides && score.value < infinity && score.value > score.best + 1e-6)
    score.verdict = verdictOnHindrance(score.value - trip.began, score.best - trip.began, trip);
  return score;
}

// Meeting another walker must not change the unit, or its score could not be set beside the others'.
Score asCost(Score score, const Agent& self, const MoveOrder& order, const Trip& trip) {
  score.method = nameOf(algorithmRun(order.search, trip.baseline.run.algorithm));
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

std::string noteOnSwap(const SearchOptions& asked, const SearchRun& run) {
  if (run.gaveUp) return " IDA* gave up at its limit of a million expansions, and A* found the path.";
  if (algorithmRun(asked, run.algorithm) == asked.algorithm) return "";
  if (asked.mistake != Mistake::none) return " A* ran, since the mistake is one of A*'s.";
  return say(" A* ran in place of jump points, which {}.", inWords(run.jumpBarrier));
}

void Trip::notePlan(const Stage& stage, const WalkBaseline& planned) {
  baseline = planned;
  hasMovingObstacles = headoff::hasMovingObstacles(stage);
  const int edits = revisionWithout(stage, Clearing::movingObstacles);
  if (std::exchange(editsSeen, edits) != edits) plansSinceEdit = 0;
  if (plansSinceEdit++ == 0) firstSinceEdit = planned;
}

void Trip::noteArrival(const Stage& stage) {
  if (!knownCheapest()) grid = std::make_shared<const Grid>(gridWithout(stage, Clearing::movingObstacles));
}

std::optional<double> Trip::knownCheapest() const {
  return hasMovingObstacles || firstSinceEdit.goal != baseline.goal ? std::nullopt : firstSinceEdit.cheapest;
}

Request<std::optional<Score>> scoreOf(const Stage& stage, const Agent& self, const MoveOrder& order,
                                      const TrafficRule& rule, const Trip& trip) {
  const ArrivalBaseline& arrival = trip.baseline.arrival;
  double earliest = arrival.earliest.value_or(infinity);
  // SIPP takes a moving shape or box for a wall, so among those it knows no best.
  if (trip.arrival < infinity && (!arrival.earliest || trip.hasMovingObstacles))
    earliest = co_await unhinderedArrival(stage, self, order, trip);
  Score score = arrival.earliest ? timeScore(stage, self, rule, trip, earliest)
                                 : costScore(stage, self, order, trip, earliest);
  if (arrival.earliest && !arrival.hasTimetables) score = asCost(std::move(score), self, order, trip);
  score.verdict += noteOnSwap(order.search, trip.baseline.run);
  co_return score;
}

}  // namespace headoff
