#include "tasks/pursuit/yardstick.hpp"

#include "base/text.hpp"
#include "tasks/pursuit/catch_search.hpp"
#include "tasks/pursuit/quarry.hpp"

namespace headoff {
namespace {

constexpr double equalTimes = 1e-6;
constexpr int largestMapScoredWithTraffic = 128 * 128;

std::string verdictOnCatch(const Score& score, double began) {
  const char* label = score.hindsight ? " in hindsight" : "";
  if (score.value < score.best - equalTimes) return "Sooner than any safe walk on the grid from its start.";
  if (score.value <= score.best + equalTimes || score.best <= began)
    return say("As early as possible{}.", label);
  const double percent = 100 * (score.value - score.best) / (score.best - began);
  return say("{}% later than the best possible{}.", decimal(percent, percent < 1 ? 2 : 0), label);
}

std::string verdictOnBeingBeaten(const Score& score, const Agent& target) {
  const std::string beaten = say("Another pursuer caught {} first, at {} s", target.id, target.outcomeTime);
  if (score.best >= target.outcomeTime - equalTimes) return beaten + "; no walk from its start was sooner.";
  return say("{}, though it could have done so itself at {} s.", beaten, score.best);
}

std::string verdictOn(const Score& score, const Agent& self, const Agent& target, double began) {
  if (self.outcome == Outcome::caught) return verdictOnCatch(score, began);
  if (self.running()) {
    if (score.hindsight) return "The best possible will be known only in hindsight.";
    return score.best < infinity ? say("The best possible is {} s.", score.best) : "No walk can catch it.";
  }
  if (target.wasCaught) return verdictOnBeingBeaten(score, target);
  if (score.best == infinity) return "No walk could have caught it.";
  return say("No catch, though one was possible at {} s{}.", score.best,
             score.hindsight ? " in hindsight" : "");
}

}  // namespace

Yardstick::Yardstick(const Stage& stage, const Agent& self, const Agent& target, bool heedsTraffic)
    : start_(nextCentre(stage, self)),
      began_(stage.now()),
      routeVersion_(target.planVersion),
      terrainStamp_(stage.terrain().stamp()) {
  if (!target.announced && !isAtRest(stage, target)) return;
  timetable_ = std::make_shared<const Route>(target.plan);
  if (stage.grid().width() * stage.grid().height() > largestMapScoredWithTraffic) return;
  // The movers' timetables are at hand only now. Without movers the search can wait until a score is wanted.
  const Traffic traffic = trafficAround(stage, self, target, heedsTraffic);
  if (!traffic.hasTimetables() || traffic.strangersVersion() != 0) return;
  best_ =
      searchThroughTraffic(traffic, {traffic.mobility(), self.speed, start_, *timetable_})->finish(traffic);
}

double Yardstick::bestAgainst(const Stage& stage, const Agent& self, const Route& target) const {
  const Traffic doors(stage, self, {.onlyDoors = true});
  return searchOnOpenRoads(stage, {doors.mobility(), self.speed, start_, target})->finish(doors);
}

void Yardstick::watch(const Stage& stage, const Agent& target) {
  const bool keepsItsRoute = target.planVersion == routeVersion_ || target.wasCaught;
  if (!timetable_ || (keepsItsRoute && stage.terrain().stamp() == terrainStamp_)) return;
  timetable_.reset();
  best_.reset();
}

double Yardstick::bestInHindsight(const Stage& stage, const Agent& self, const Agent& target) const {
  const Route whole(stage.trackOf(target));
  const double end = std::min(self.outcomeTime, whole.endTime());
  std::vector<Waypoint> track = whole.between(began_, end);
  track.back() = {whole.positionAt(end), end};
  const double best = bestAgainst(stage, self, Route(std::move(track), Ending::vanish));
  // The track ends at the very instant of the catch, which rounding can lose.
  return self.outcome == Outcome::caught ? std::min(best, self.outcomeTime) : best;
}

Score Yardstick::score(const Stage& stage, const Agent& self, const Agent& target) const {
  Score score{.hindsight = !timetable_};
  if (!best_ && timetable_) best_ = bestAgainst(stage, self, *timetable_);
  if (!best_ && !self.running()) best_ = bestInHindsight(stage, self, target);
  score.best = best_.value_or(infinity);
  if (self.outcome == Outcome::caught) score.value = self.outcomeTime;
  score.verdict = verdictOn(score, self, target, began_);
  return score;
}

}  // namespace headoff
