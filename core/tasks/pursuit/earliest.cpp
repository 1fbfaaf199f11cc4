#include "base/text.hpp"
#include "sim/drawing.hpp"
#include "tasks/pursuit/aiming.hpp"
#include "tasks/pursuit/catch_search.hpp"
#include "tasks/pursuit/forecast.hpp"
#include "tasks/pursuit/methods.hpp"
#include "tasks/pursuit/quarry.hpp"
#include "tasks/pursuit/territory.hpp"
#include "tasks/traffic/diagram.hpp"
#include "tasks/traffic/doors.hpp"
#include "tasks/traffic/rule.hpp"

namespace headoff {
namespace {

constexpr std::size_t mostCellsDrawn = 20000;

// It searches the open roads first, since nothing beats that catch. When traffic crosses the plan, `sipp`
// searches again over safe intervals, and the other rules walk to the same place in their own way.
class EarliestTactic : public Cloneable<EarliestTactic, Tactic> {
 public:
  explicit EarliestTactic(const Value& task)
      : rule_(readTrafficRule(task).rule), navigator_(makeNavigator(task)) {}

  Decision decide(Stage& stage, Agent& self, const Agent& target) override {
    Decision decision;
    if (search_ || (!isNavigating_ && isStale(stage, self, target))) decision = plan(stage, self, target);
    if (stage.suspended() || decision.givesUp) return decision;
    if (detourTo_) return navigate(stage, self, target, std::move(decision));
    // With nothing to watch, it sleeps through the catch, and wakes only if that has failed.
    const bool isSettled = target.announced && trafficFor(stage, self, target).isEmpty();
    decision.wakeAt = isSettled ? catchTime_ + tickSeconds : nextLook(stage, self, target);
    return decision;
  }

  void draw(const Stage& stage, const Agent& self, const Agent& target, Overlay& overlay) const override {
    overlay.add(Form::cells, Role::region, "Reaches first", territory_.of(stage, self, target));
    if (search_ || catchTime_ == infinity) return;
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

 private:
  Traffic trafficFor(const Stage& stage, const Agent& self, const Agent& target) const {
    return trafficAround(stage, self, target, rule_ != Rule::ignore);
  }

  Decision navigate(Stage& stage, Agent& self, const Agent& target, Decision decision) {
    if (!isNavigating_) untold_ = std::move(decision);
    const Errand errand{
        .goal = *detourTo_, .search = {.abilities = self.abilities}, .target = target.index, .stays = false};
    const Progress progress = navigator_->leadAtOnce(stage, self, errand);
    isNavigating_ = stage.suspended();
    if (isNavigating_) return {};
    if (progress.state == Progress::State::noPath) {
      if (const auto reason = reasonToGiveUp(stage, self, target)) return Decision::giveUp(*reason);
    }
    planVersion_ = self.planVersion;
    untold_.wakeAt = std::min(nextLook(stage, self, target), progress.wakeAt);
    return std::exchange(untold_, {});
  }

  bool isStale(const Stage& stage, const Agent& self, const Agent& target) const {
    return revision_ != unforeseenRevision(stage) || planVersion_ != self.planVersion ||
           stage.now() > catchTime_ || !forecast_.holds(stage, target) ||
           (!detourTo_ && trafficFor(stage, self, target).firstConflict(self.plan.waypoints(), false));
  }

  Decision plan(Stage& stage, Agent& self, const Agent& target) {
    const Traffic traffic = trafficFor(stage, self, target);
    if (!search_) forecast_ = Forecast(stage, self, target);
    const CatchProblem problem{traffic.mobility(), self.speed, nextCentre(stage, self), forecast_.route()};
    if (!search_) {
      detourTo_.reset();
      search_ = searchOnOpenRoads(stage, problem);
    }
    while (search_->advance(traffic, stage.budget())) {
      const std::shared_ptr<CatchSearch> search = std::exchange(search_, nullptr);
      stage.countSearchAtOnce(self, std::ssize(search->visited()));
      revision_ = unforeseenRevision(stage);
      if (search->catchTime() == infinity) return fail(stage, self, target, traffic);
      const std::vector<Waypoint> route = takeUp(*search, self.plan.nextStop(stage.now()));
      if (detourTo_ || !traffic.firstConflict(route, false)) return setOut(stage, self, target, route);
      detourTo_ = nearestCell(route.back().at);
      if (rule_ != Rule::sipp && rule_ != Rule::ignore) return announce(target, "but for the traffic");
      search_ = searchThroughTraffic(traffic, problem);
    }
    stage.suspend();
    return {};
  }

  std::vector<Waypoint> takeUp(const CatchSearch& search, Waypoint stop) {
    std::vector<Waypoint> route = search.route();
    catchTime_ = search.catchTime();
    arrival_ = std::min(route.back().time, catchTime_);
    expanded_ = search.visited().size();
    visited_ = expanded_ <= mostCellsDrawn ? Numbers(search.visited()) : Numbers();
    if (stop.time < route.front().time) route.insert(route.begin(), stop);
    if (catchTime_ > route.back().time) route.push_back({route.back().at, catchTime_});
    return route;
  }

  Decision setOut(Stage& stage, Agent& self, const Agent& target, const std::vector<Waypoint>& route) {
    takeRoute(stage, self, Route(route), rule_ != Rule::ignore);
    planVersion_ = self.planVersion;
    const bool wasCrossed = std::exchange(detourTo_, std::nullopt).has_value();
    return announce(target,
                    wasCrossed ? "and no safe walk through the traffic is sooner" : "and no walk is sooner");
  }

  Decision announce(const Agent& target, const char* claim) const {
    const Cell place = nearestCell(forecast_.route().positionAt(catchTime_));
    const std::string premise =
        forecast_.isKnown() ? say("Can catch {}", target.id) : say("If {} keeps on, can catch it", target.id);
    return {.why = say("{} at {} s, near {}, {}; {} nodes searched.", premise, catchTime_, place, claim,
                       expanded_),
            .details = Value::record({{"aim", place}, {"catchTime", catchTime_}}),
            .isFirm = forecast_.isKnown()};
  }

  Decision fail(Stage& stage, Agent& self, const Agent& target, const Traffic& traffic) {
    const bool isCertain = target.announced || isAtRest(stage, target);
    // Those who announce nothing may yet get out of the way.
    if (detourTo_ && (traffic.strangersVersion() != 0 || !isCertain))
      return announce(target, "but for the traffic");
    if (detourTo_) {
      return Decision::giveUp(
          say("Cannot intercept: traffic bars every walk that would meet {}.", target.id));
    }
    if (isCertain && target.plan.ending() == Ending::vanish) {
      return Decision::giveUp(say("Cannot intercept: no walk meets {} before it leaves at {} s.", target.id,
                                  target.plan.endTime()));
    }
    if (isCertain) {
      return Decision::giveUp(say("Cannot intercept: no way from {} ever comes within {} cells of {}.",
                                  nearestCell(stage.positionOf(self)), catchRadius, target.id));
    }
    if (const auto reason = reasonToGiveUp(stage, self, target)) return Decision::giveUp(*reason);
    standStill(stage, self);
    planVersion_ = self.planVersion;
    catchTime_ = infinity;
    self.why = say("Has no way to where {} is heading, and waits for it to turn.", target.id);
    return {};
  }

  Rule rule_;
  Forecast forecast_;
  std::shared_ptr<CatchSearch> search_;  // only while suspended, so never in a checkpoint
  double catchTime_ = infinity;
  double arrival_ = infinity;
  std::size_t expanded_ = 0;
  int revision_ = -1;
  int planVersion_ = -1;

  // Where the catch on open roads would be, when traffic crosses the way there.
  std::optional<Cell> detourTo_;
  Cloned<Navigator> navigator_;
  bool isNavigating_ = false;  // suspended in the navigator's search
  Decision untold_;

  Numbers visited_;
  Territory territory_;
};

}  // namespace

ChaseMethod earliestMethod() {
  return {
      {"earliest", "Finds the earliest catch that any walk can make, in one search.", {}},
      [](const Value& task) -> std::unique_ptr<Tactic> { return std::make_unique<EarliestTactic>(task); }};
}

}  // namespace headoff
