#include "tasks/pursuit/baseline.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "pursuit/best_possible.hpp"
#include "sim/obstacles.hpp"
#include "tasks/pursuit/movement.hpp"
#include "tasks/pursuit/target.hpp"
#include "tasks/traffic/doors.hpp"
#include "tasks/traffic/movers.hpp"

namespace headoff {
namespace {

constexpr double equalTimes = 1e-6;
constexpr int largestMapScoredWithTraffic = 128 * 128;

// What a verdict says of the best possible.
struct Caveats {
  const char* hindsight;
  const char* traffic;
};

std::string verdictOnCatch(const Score& score, double began, const Caveats& caveats) {
  if (score.value < score.best - equalTimes) return "Sooner than any safe walk on the grid from its start.";
  if (score.value <= score.best + equalTimes || score.best <= began)
    return say("As early as possible{}.", caveats.hindsight);
  const double percent = 100 * (score.value - score.best) / (score.best - began);
  return say("{}% later than the best possible{}{}.", decimal(percent, percent < 1 ? 2 : 0),
             caveats.hindsight, caveats.traffic);
}

std::string verdictOnBeingBeaten(const Score& score, const Agent& target, const Caveats& caveats) {
  const std::string beaten = say("Another pursuer caught {} first, at {} s", target.id, target.outcomeTime);
  if (score.best >= target.outcomeTime - equalTimes) return beaten + "; no walk from its start was sooner.";
  return say("{}, though it could have done so itself at {} s{}{}.", beaten, score.best, caveats.hindsight,
             caveats.traffic);
}

std::string verdictWithoutCatch(const Score& score, const Agent& self, const Caveats& caveats) {
  if (self.running()) {
    if (score.hindsight) return "The best possible will be known only in hindsight.";
    if (score.best == infinity) return "No walk can catch it.";
    return say("The best possible is {} s{}.", score.best, caveats.traffic);
  }
  if (score.best == infinity) return "No walk could have caught it.";
  return say("No catch, though one was possible at {} s{}{}.", score.best, caveats.hindsight,
             caveats.traffic);
}

}  // namespace

CatchBaseline::CatchBaseline(const ChaseContext& chase, bool heedsTraffic)
    : start_(pursuitAgentOf(chase.stage, chase.self).start),
      began_(chase.stage.now()),
      heedsTraffic_(heedsTraffic),
      routeVersion_(chase.target.planVersion),
      revision_(unforeseenRevision(chase.stage)) {
  map_.update(chase.stage);
}

Request<CatchBaseline> CatchBaseline::begin(const ChaseContext& chase, bool heedsTraffic, bool isSteered) {
  CatchBaseline baseline(chase, heedsTraffic);
  if (isSteered) {
    baseline.anyAngleMap_ = chase.stage.registry().mapAtAnyAngle(chase.stage);
    baseline.setOutFrom_ = chase.stage.positionOf(chase.self);
  }
  if (!chase.target.announced && !isAtRest(chase.stage, chase.target)) co_return baseline;
  baseline.timetable_ = std::make_shared<const Route>(chase.target.plan);
  const Grid& grid = chase.stage.grid();
  if (isSteered || grid.width() * grid.height() > largestMapScoredWithTraffic) co_return baseline;
  // The movers' timetables are at hand only now. Without movers the search can wait until a score is wanted.
  const TrafficView traffic = chase.traffic(heedsTraffic);
  if (!traffic.hasTimetables() || traffic.unpredictableVersion() != 0) co_return baseline;
  const CatchProblem problem{traffic.mobility(), chase.self.speed, baseline.start_, *baseline.timetable_,
                             chase.reach()};
  const std::unique_ptr<CatchSearch> search = searchThroughTraffic(problem, traffic);
  co_await *search;
  baseline.bestInTraffic_ = search->catchTime();
  co_return baseline;
}

void CatchBaseline::watch(const Stage& stage, const Agent& target) {
  if (revision_ != unforeseenRevision(stage)) bestInTraffic_.reset();
  const bool isNewMap = map_.update(stage);
  if (isNewMap && anyAngleMap_) anyAngleMap_ = stage.registry().mapAtAnyAngle(stage);
  const bool keepsItsRoute = target.planVersion == routeVersion_ || target.wasCaught;
  if (keepsItsRoute && !isNewMap) return;
  timetable_.reset();
  bestInTraffic_.reset();
  bestOnOpenRoads_.reset();
  objectionToMesh_ = "";
}

bool CatchBaseline::ignoresTraffic(const Stage& stage, const Agent& self, const Agent& target) const {
  if (bestInTraffic_) return false;
  const auto mayBeInTheWay = [&](const Agent& other) {
    return &other != &self && &other != &target && !isFreeBody(other);
  };
  return hasObstacles(stage, Clearing::movingObstacles) ||
         (heedsTraffic_ && std::ranges::any_of(stage.agents(), mayBeInTheWay));
}

Request<double> CatchBaseline::bestAgainst(const Stage& stage, const Agent& self, const Route& target) const {
  const Grid& present = gridWithTimedDoorsOpen(stage);
  const bool isPresentMap = present.stamp() == map_.grid().stamp();
  const Grid& grid = isPresentMap ? present : map_.grid();
  const CatchProblem problem{Mobility(grid, self.abilities), self.speed, start_, target, self.traits().reach};
  TerrainCache ofOldMap;
  TerrainCache& cache = isPresentMap ? stage.scratch<TerrainCache>() : ofOldMap;
  const double onGrid = co_await bestCatchTime(problem, cache);
  if (!anyAngleMap_) co_return onGrid;
  const AnyAngleCatch found = co_await anyAngleMap_->findCatch(stage, self, {setOutFrom_, began_}, target);
  objectionToMesh_ = found.objection;
  // The grid's is sooner only where the reach spans a wall.
  co_return std::min(onGrid, found.meeting.time);
}

Request<double> CatchBaseline::bestInHindsight(const Stage& stage, const Agent& self,
                                               const Agent& target) const {
  const Route track = routeInHindsight(Route(stage.trackOf(target)), began_, self.taskEndedAt);
  const double best = co_await bestAgainst(stage, self, track);
  // The track ends at the very instant of the catch, which rounding can lose.
  const bool hasWalkedToACatch = self.taskOutcome == Outcome::caught && !self.traits().isFreeBody;
  co_return hasWalkedToACatch ? std::min(best, self.taskEndedAt) : best;
}

Request<Score> CatchBaseline::score(const Stage& stage, const Agent& self, const Agent& target) const {
  Score score{.hindsight = !timetable_};
  std::optional<double> onOpenRoads = bestOnOpenRoads_;
  if (!bestInTraffic_ && !onOpenRoads) {
    if (timetable_) {
      onOpenRoads = co_await bestAgainst(stage, self, *timetable_);
    } else if (!self.running()) {
      onOpenRoads = co_await bestInHindsight(stage, self, target);
    }
    // The last leg of a track that is still growing may be drawn out, which rounds the answer differently.
    if (timetable_ || !target.running()) bestOnOpenRoads_ = onOpenRoads;
  }
  score.best = bestInTraffic_.value_or(onOpenRoads.value_or(infinity));
  const Caveats caveats{score.hindsight ? " in hindsight" : "",
                        ignoresTraffic(stage, self, target) ? ", with nothing in its way" : ""};
  if (self.taskOutcome == Outcome::caught) {
    score.value = self.taskEndedAt;
    // A body's reach can span a corner, which the way to its target goes round.
    if (anyAngleMap_ && *objectionToMesh_ == 0) score.best = std::min(score.best, score.value);
    score.verdict = verdictOnCatch(score, began_, caveats);
  } else if (target.wasCaught) {
    score.verdict = verdictOnBeingBeaten(score, target, caveats);
  } else {
    score.verdict = verdictWithoutCatch(score, self, caveats);
  }
  if (*objectionToMesh_ != 0) score.verdict += say(" It is judged on the grid, since {}.", objectionToMesh_);
  co_return score;
}

}  // namespace headoff
