#include "base/text.hpp"
#include "pursuit/catch_search.hpp"
#include "sim/drawing.hpp"
#include "sim/no_path.hpp"
#include "tasks/pursuit/catch_question.hpp"
#include "tasks/pursuit/door_notice.hpp"
#include "tasks/pursuit/fellows.hpp"
#include "tasks/pursuit/forecast.hpp"
#include "tasks/pursuit/free_meeting.hpp"
#include "tasks/pursuit/methods.hpp"
#include "tasks/pursuit/movement.hpp"
#include "tasks/pursuit/target.hpp"
#include "tasks/pursuit/territory.hpp"
#include "tasks/traffic/diagram.hpp"
#include "tasks/traffic/doors.hpp"
#include "tasks/traffic/navigator.hpp"
#include "tasks/traffic/rule.hpp"
#include "tasks/traffic/shelter.hpp"
#include "tasks/traffic/walk_plan.hpp"

namespace headoff {
namespace {

constexpr std::size_t mostCellsDrawn = 20000;

// It searches the open roads first, since nothing beats that catch. When traffic crosses the plan, `sipp`
// searches again over safe intervals, and the other rules walk to the same place in their own way.
class EarliestTactic : public Cloneable<EarliestTactic, Tactic> {
 public:
  explicit EarliestTactic(const TrafficRule& rule) : rule_(rule.rule), navigator_(makeNavigator(rule)) {}

  Request<ExplainedAim> choose(const ChaseContext& chase) override { return freeMeeting_.aim(chase); }

  Request<ChaseDecision> decide(const ChaseContext& chase) override {
    ChaseDecision decision;
    if (isStale(chase)) decision = co_await plan(chase);
    if (decision.givesUp) co_return decision;
    if (catchTime_ == infinity && !detourTo_ && heedsMovers()) {
      co_await standClear(chase.stage, chase.self, chase.target.index);
      planVersion_ = chase.self.planVersion;
    }
    if (!detourTo_) {
      // With nothing to watch, it sleeps through the catch, and wakes only if that has failed.
      const bool isSettled = chase.target.announced && chase.traffic(heedsMovers()).isEmpty();
      decision.wakeAt = isSettled ? catchTime_ + tickSeconds : chase.nextLook();
      decision.wakeAt = std::min(decision.wakeAt, obstacleWait_.endsAt());
      doorNotice_.tell(chase.stage, chase.self);
      co_return decision;
    }
    const MoveOrder order{.goal = *detourTo_,
                          .search = {.abilities = chase.self.abilities},
                          .target = chase.target.index,
                          .stays = false};
    const Progress progress = co_await navigator_->lead(chase.stage, chase.self, order);
    if (progress.state == Progress::State::noPath) {
      const std::optional<std::string> reason = co_await chase.reasonToGiveUp();
      if (reason) co_return ChaseDecision::giveUp(*reason);
    }
    planVersion_ = chase.self.planVersion;
    decision.wakeAt = std::min(chase.nextLook(), progress.wakeAt);
    co_return decision;
  }

  void draw(const Stage& stage, const Agent& self, const Agent& target, Overlay& overlay) const override {
    overlay.add(Form::cells, Role::region, "Reaches first", territory_.of(stage, self, target));
    if (catchTime_ == infinity) return;
    if (!target.announced) {
      overlay.add(Form::line, Role::predicted, "Predicted route",
                  pointsAhead(forecast_.route(), stage.now()));
    }
    if (detourTo_) {
      navigator_->draw(stage, self, overlay);
    } else {
      overlay.add(Form::cells, Role::visited, "Visited", visited_);
      overlay.add(Form::line, Role::path, "Path", pointsAhead(self.plan, stage.now()));
    }
    drawAim(overlay, forecast_.route().positionAt(catchTime_), self,
            detourTo_ ? self.plan.endTime() : arrival_, target, catchTime_);
  }

  Value answer(const Stage& stage, const Agent& self, std::string_view topic) const override {
    return topic == "diagram" ? timeDiagram(stage, self) : Value();
  }

  LatestSearch latestSearch(const Stage& stage) const override {
    return question_ ? LatestSearch::inTime(gridWithTimedDoorsOpen(stage), question_) : LatestSearch{};
  }

 private:
  bool heedsMovers() const { return rule_ != Rule::ignore; }

  bool isStale(const ChaseContext& chase) const {
    const Stage& stage = chase.stage;
    if (revision_ != unforeseenRevision(stage) || planVersion_ != chase.self.planVersion) return true;
    if (stage.now() > catchTime_ || !forecast_.holds(stage, chase.target)) return true;
    if (stage.now() >= obstacleWait_.endsAt()) return true;
    return !detourTo_ &&
           conflictOn(chase.self.plan.waypoints(), chase.traffic(heedsMovers(), insists_), chase);
  }

  // Fellow pursuers stop at the catch, so what they had planned beyond it is in nobody's way.
  std::optional<Conflict> conflictOn(const std::vector<Waypoint>& route, const TrafficView& traffic,
                                     const ChaseContext& chase) const {
    const std::optional<Conflict> conflict = traffic.firstConflict(route, false);
    const bool isTooLate = conflict && conflict->time >= catchTime_ && isWithFellow(*conflict, chase);
    return isTooLate && isTargetCertain(chase) ? std::nullopt : conflict;
  }

  Request<ChaseDecision> plan(const ChaseContext& chase) {
    TrafficView traffic = chase.traffic(heedsMovers());
    const ChaseState state = chase.state();
    forecast_ = Forecast(state, chase.stage, chase.target);
    revision_ = unforeseenRevision(chase.stage);
    catchTime_ = infinity;
    detourTo_.reset();
    insists_ = false;
    const CatchProblem problem{traffic.mobility(), state.pursuer.speed, state.pursuer.start,
                               forecast_.route(), chase.reach()};

    question_ = keepCatchQuestion(problem, forecast_.sharedRoute(), nullptr);
    std::unique_ptr<CatchSearch> search = searchOnOpenRoads(problem, chase.stage.scratch<TerrainCache>());
    co_await *search;
    Stage::countSearch(chase.self, std::ssize(search->visited()));
    if (search->catchTime() == infinity) co_return co_await failOnOpenRoads(chase);
    obstacleWait_.end();
    const std::vector<Waypoint> route = takeUp(*search, chase);
    std::optional<Conflict> conflict = conflictOn(route, traffic, chase);
    if (conflict && isWithFellow(*conflict, chase) && isTargetCertain(chase)) {
      insists_ = co_await isSoonestOfFellows(chase, catchTime_);
      traffic = chase.traffic(heedsMovers(), insists_);
      conflict = conflictOn(route, traffic, chase);
    }
    if (!conflict) co_return setOut(chase, route, "and no walk is sooner");

    detourTo_ = nearestCell(route.back().at);
    if (rule_ != Rule::sipp && rule_ != Rule::ignore) co_return announce(chase.target, "but for the traffic");
    if (isExplained(chase.stage)) {
      question_ = keepCatchQuestion(problem, forecast_.sharedRoute(), &traffic);
    }
    search = searchThroughTraffic(problem, traffic);
    co_await *search;
    Stage::countSearch(chase.self, std::ssize(search->visited()));
    if (search->catchTime() == infinity) co_return failInTraffic(chase, traffic);
    co_return setOut(chase, takeUp(*search, chase), "and no safe walk through the traffic is sooner");
  }

  static std::vector<Waypoint> wayToFirstCentre(const ChaseContext& chase) {
    return walkFromNextStop(chase.stage, chase.self, {nearestCell(chase.state().pursuer.start.at)});
  }

  std::vector<Waypoint> takeUp(const CatchSearch& search, const ChaseContext& chase) {
    const Waypoint stop = wayToFirstCentre(chase).front();
    std::vector<Waypoint> route = search.route();
    catchTime_ = search.catchTime();
    arrival_ = std::min(route.back().time, catchTime_);
    expanded_ = search.visited().size();
    visited_ = expanded_ <= mostCellsDrawn ? Numbers(search.visited()) : Numbers();
    if (stop.time < route.front().time) route.insert(route.begin(), stop);
    if (catchTime_ > route.back().time) route.push_back({route.back().at, catchTime_});
    return route;
  }

  ChaseDecision setOut(const ChaseContext& chase, const std::vector<Waypoint>& route, const char* claim) {
    chase.takeRoute(Route(route), heedsMovers(), insists_);
    planVersion_ = chase.self.planVersion;
    detourTo_.reset();
    ChaseDecision decision = announce(chase.target, claim);
    if (insists_) decision.why += " No fellow pursuer is as soon, so they give way.";
    return decision;
  }

  ChaseDecision announce(const Agent& target, const char* claim) const {
    const Cell place = nearestCell(forecast_.route().positionAt(catchTime_));
    const std::string premise =
        forecast_.isKnown() ? say("Can catch {}", target.id) : say("If {} keeps on, can catch it", target.id);
    return {.why = say("{} at {} s, near {}, {}; {} nodes searched.", premise, catchTime_, place, claim,
                       expanded_),
            .details = Value::record({{"aim", place}, {"catchTime", catchTime_}}),
            .isFirm = forecast_.isKnown()};
  }

  static bool isTargetCertain(const ChaseContext& chase) {
    return chase.target.announced || isAtRest(chase.stage, chase.target);
  }

  ChaseDecision failInTraffic(const ChaseContext& chase, const TrafficView& traffic) const {
    // Those who announce nothing may yet get out of the way.
    const bool mayClear = traffic.unpredictableVersion() != 0 || !isTargetCertain(chase);
    // No timed search sets out from under a mover or a door, but the navigator steps out.
    const Waypoint start = chase.state().pursuer.start;
    const std::optional<Conflict> upon = traffic.conflictOf(start, {start.at, start.time + 1e-6});
    if (mayClear || (upon && upon->until < infinity)) return announce(chase.target, "but for the traffic");
    const char* cause = traffic.assumptions().onlyDoors ? "timed doors bar" : "traffic bars";
    return ChaseDecision::giveUp(
        say("Cannot intercept: {} every walk that would meet {}.", cause, chase.target.id));
  }

  static std::string whyNoWalkMeets(const ChaseContext& chase) {
    const Agent& target = chase.target;
    if (target.plan.ending() == Ending::vanish) {
      return say("Cannot intercept: no walk meets {} before it leaves at {} s.", target.id,
                 target.plan.endTime());
    }
    return say("Cannot intercept: no way from {} ever comes within {} cells of {}{}.",
               nearestCell(chase.stage.positionOf(chase.self)), chase.reach(), target.id,
               chase.noteOnObstacles());
  }

  bool outwaitsObstacle(const ChaseContext& chase) {
    const Cell here = nearestCell(chase.state().pursuer.start.at);
    const Cell there = nearestCell(chase.stage.positionOf(chase.target));
    const Abilities& abilities = chase.self.abilities;
    const bool waits = hasObstacles(chase.stage, Clearing::movingObstacles) &&
                       !finderWithTimedDoorsOpen(chase.stage).connected(here, there, abilities) &&
                       obstacleWait_.goesOn(chase.stage, chase.self, here, there, {.abilities = abilities});
    if (!waits) obstacleWait_.end();
    return waits;
  }

  ChaseDecision stand(const ChaseContext& chase) {
    chase.takeRoute(Route(wayToFirstCentre(chase)), heedsMovers());
    planVersion_ = chase.self.planVersion;
    return {};
  }

  Request<ChaseDecision> failOnOpenRoads(const ChaseContext& chase) {
    if (outwaitsObstacle(chase)) co_return stand(chase);
    if (isTargetCertain(chase)) co_return ChaseDecision::giveUp(whyNoWalkMeets(chase));
    const std::optional<std::string> reason = co_await chase.reasonToGiveUp();
    if (reason) co_return ChaseDecision::giveUp(*reason);
    chase.self.why = say("Has no way to where {} is heading, and waits for it to turn.", chase.target.id);
    co_return stand(chase);
  }

  Rule rule_;
  Forecast forecast_;
  double catchTime_ = infinity;
  double arrival_ = infinity;
  std::size_t expanded_ = 0;
  int revision_ = -1;
  int planVersion_ = -1;
  bool insists_ = false;
  ObstacleWait obstacleWait_;
  DoorNotice doorNotice_;
  FreeMeeting freeMeeting_;

  // Where the catch on open roads would be, when traffic crosses the way there.
  std::optional<Cell> detourTo_;
  Cloned<Navigator> navigator_;

  std::shared_ptr<const TimedQuestion> question_;
  Numbers visited_;
  mutable Territory territory_;
};

}  // namespace

ChaseMethod earliestMethod() {
  return {{"earliest", "Finds the earliest catch that any walk can make, in one search.", {}},
          [](const Value& task) -> std::unique_ptr<Tactic> {
            return std::make_unique<EarliestTactic>(readTrafficRule(task));
          }};
}

}  // namespace headoff
