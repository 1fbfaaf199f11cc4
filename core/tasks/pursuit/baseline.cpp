#include "tasks/pursuit/baseline.hpp"

#include "base/text.hpp"
#include "pursuit/best_possible.hpp"
#include "tasks/pursuit/movement.hpp"
#include "tasks/pursuit/target.hpp"
#include "tasks/traffic/doors.hpp"

namespace headoff {
namespace {

constexpr double equalTimes = 1e-6;
constexpr int largestMapScoredWithTraffic = 128 * 128;

const char* hindsightNote(const Score& score) { return score.hindsight ? " in hindsight" : ""; }

std::string verdictOnCatch(const Score& score, double began) {
  const char* label = hindsightNote(score);
  if (score.value < score.best - equalTimes) return "Sooner than any safe walk on the grid from its start.";
  if (score.value <= score.best + equalTimes || score.best <= began)
    return say("As early as possible{}.", label);
  const double percent = 100 * (score.value - score.best) / (score.best - began);
  return say("{}% later than the best possible{}.", decimal(percent, percent < 1 ? 2 : 0), label);
}

std::string verdictOnBeingBeaten(const Score& score, const Agent& target) {
  const std::string beaten = say("Another pursuer caught {} first, at {} s", target.id, target.outcomeTime);
  if (score.best >= target.outcomeTime - equalTimes) return beaten + "; no walk from its start was sooner.";
  return say("{}, though it could have done so itself at {} s{}.", beaten, score.best, hindsightNote(score));
}

std::string verdictWithoutCatch(const Score& score, const Agent& self) {
  if (self.running()) {
    if (score.hindsight) return "The best possible will be known only in hindsight.";
    return score.best < infinity ? say("The best possible is {} s.", score.best) : "No walk can catch it.";
  }
  if (score.best == infinity) return "No walk could have caught it.";
  return say("No catch, though one was possible at {} s{}.", score.best, hindsightNote(score));
}

}  // namespace

CatchBaseline::CatchBaseline(const ChaseContext& chase)
    : start_(pursuitAgentOf(chase.stage, chase.self).start),
      began_(chase.stage.now()),
      routeVersion_(chase.target.planVersion),
      terrainStamp_(chase.stage.terrain().stamp()) {}

Request<CatchBaseline> CatchBaseline::begin(const ChaseContext& chase, bool heedsTraffic) {
  CatchBaseline baseline(chase);
  if (!chase.target.announced && !isAtRest(chase.stage, chase.target)) co_return baseline;
  baseline.timetable_ = std::make_shared<const Route>(chase.target.plan);
  const Grid& grid = chase.stage.grid();
  if (grid.width() * grid.height() > largestMapScoredWithTraffic) co_return baseline;
  // The movers' timetables are at hand only now. Without movers the search can wait until a score is wanted.
  const TrafficView traffic = chase.traffic(heedsTraffic);
  if (!traffic.hasTimetables() || traffic.unpredictableVersion() != 0) co_return baseline;
  const CatchProblem problem{traffic.mobility(), chase.self.speed, baseline.start_, *baseline.timetable_};
  const std::unique_ptr<CatchSearch> search = searchThroughTraffic(problem, traffic);
  co_await *search;
  baseline.best_ = search->catchTime();
  co_return baseline;
}

double CatchBaseline::bestAgainst(const Stage& stage, const Agent& self, const Route& target) const {
  const CatchProblem problem{Mobility(gridWithTimedDoorsOpen(stage), self.abilities), self.speed, start_,
                             target};
  return bestCatchTime(problem, stage.scratch<TerrainCache>()).finish();
}

void CatchBaseline::watch(const Stage& stage, const Agent& target) {
  const bool keepsItsRoute = target.planVersion == routeVersion_ || target.wasCaught;
  if (!timetable_ || (keepsItsRoute && stage.terrain().stamp() == terrainStamp_)) return;
  timetable_.reset();
  best_.reset();
}

double CatchBaseline::bestInHindsight(const Stage& stage, const Agent& self, const Agent& target) const {
  const Route track(stage.trackOf(target));
  const double best = bestAgainst(stage, self, routeInHindsight(track, began_, self.outcomeTime));
  // The track ends at the very instant of the catch, which rounding can lose.
  return self.outcome == Outcome::caught ? std::min(best, self.outcomeTime) : best;
}

Score CatchBaseline::score(const Stage& stage, const Agent& self, const Agent& target) const {
  Score score{.hindsight = !timetable_};
  if (!best_ && timetable_) best_ = bestAgainst(stage, self, *timetable_);
  if (!best_ && !self.running()) best_ = bestInHindsight(stage, self, target);
  score.best = best_.value_or(infinity);
  if (self.outcome == Outcome::caught) {
    score.value = self.outcomeTime;
    score.verdict = verdictOnCatch(score, began_);
  } else if (target.wasCaught) {
    score.verdict = verdictOnBeingBeaten(score, target);
  } else {
    score.verdict = verdictWithoutCatch(score, self);
  }
  return score;
}

}  // namespace headoff
