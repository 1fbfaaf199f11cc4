#include "agent/drawing.hpp"
#include "base/text.hpp"
#include "pursuit/aiming.hpp"
#include "pursuit/catch_search.hpp"
#include "pursuit/methods.hpp"
#include "pursuit/quarry.hpp"
#include "pursuit/territory.hpp"

namespace headoff {
namespace {

constexpr std::size_t mostCellsDrawn = 20000;

// The target keeps straight on, for as long as the pursuer could need twice over or until a wall, and stops.
Route predictedRoute(const Stage& stage, const Agent& self, const Agent& target) {
  const Waypoint start{stage.positionOf(target), stage.now()};
  const Vec velocity = target.plan.velocityAfter(stage.now());
  if (velocity == Vec{}) return Route({start});
  const double seconds = 2 * (distance(start.at, stage.positionOf(self)) + 1) / self.speed;
  const Cell last = lastFreeCell(stage.mobilityOf(target), start.at, start.at + velocity * seconds);
  const double duration = dot(last.centre() - start.at, velocity) / dot(velocity, velocity);
  if (duration <= 0) return Route({start});
  return Route({start, {start.at + velocity * duration, start.time + duration}});
}

class EarliestTactic : public Cloneable<EarliestTactic, Tactic> {
 public:
  Decision decide(Stage& stage, Agent& self, const Agent& target) override {
    Decision decision;
    if (search_ || isStale(stage, self, target)) {
      decision = plan(stage, self, target);
      if (stage.suspended() || decision.givesUp) return decision;
    }
    // The wake after the catch is reached only when the catch has failed.
    decision.wakeAt =
        isKnown_ && catchTime_ < infinity ? catchTime_ + tickSeconds : nextLook(stage, self, target);
    if (!target.announced) decision.wakeAt = nextLook(stage, self, target);
    return decision;
  }

  void draw(const Stage& stage, const Agent& self, const Agent& target, Overlay& overlay) const override {
    overlay.add(Form::cells, Role::visited, "Visited", visited_);
    overlay.add(Form::outline, Role::region, "Reaches first", territory_.of(stage, self, target));
    if (catchTime_ == infinity) return;
    if (!target.announced) {
      overlay.add(Form::line, Role::predicted, "Predicted route", pointsAhead(*expected_, stage.now()));
    }
    overlay.add(Form::line, Role::path, "Path", pointsAhead(self.plan, stage.now()));
    drawAim(overlay, expected_->positionAt(catchTime_), self, std::min(self.plan.endTime(), catchTime_),
            target, catchTime_);
  }

 private:
  bool isStale(const Stage& stage, const Agent& self, const Agent& target) const {
    const double now = stage.now();
    if (revision_ != stage.revision() || planVersion_ != self.planVersion || now > catchTime_) return true;
    if (isKnown_ || hasKnownRoute(target)) return routeVersion_ != target.planVersion;
    const Vec drift = expected_->velocityAfter(now) - target.plan.velocityAfter(now);
    return distance(expected_->positionAt(now), stage.positionOf(target)) > 0.25 ||
           length(drift) > 0.25 * target.speed;
  }

  void begin(const Stage& stage, const Agent& self, const Agent& target) {
    isKnown_ = hasKnownRoute(target) || isAtRest(stage, target);
    expected_ = std::make_shared<const Route>(isKnown_ ? target.plan : predictedRoute(stage, self, target));
    search_ = std::make_shared<CatchSearch>(stage.mobilityOf(self), self.speed, nextCentre(stage, self),
                                            *expected_);
    revision_ = stage.revision();
    routeVersion_ = target.planVersion;
  }

  Decision plan(Stage& stage, Agent& self, const Agent& target) {
    if (!search_) begin(stage, self, target);
    if (!search_->advance(stage.budget())) {
      stage.suspend();
      return {};
    }
    const std::shared_ptr<CatchSearch> search = std::exchange(search_, nullptr);
    stage.countSearch(self, std::ssize(search->visited()));
    visited_ = search->visited().size() <= mostCellsDrawn ? Numbers(search->visited()) : Numbers();
    catchTime_ = search->catchTime();
    Decision decision =
        catchTime_ < infinity ? setOut(stage, self, target, *search) : fail(stage, self, target);
    planVersion_ = self.planVersion;
    return decision;
  }

  Decision setOut(Stage& stage, Agent& self, const Agent& target, const CatchSearch& search) const {
    std::vector<Waypoint> route = search.route();
    const Waypoint stop = self.plan.nextStop(stage.now());
    if (stop.time < route.front().time) route.insert(route.begin(), stop);
    stage.follow(self, Route(std::move(route)));
    const Cell place = nearestCell(expected_->positionAt(catchTime_));
    const char* pattern =
        isKnown_ ? "Can catch {} at {} s, near {}, and no walk is sooner; {} nodes searched."
                 : "If {} keeps on as it is, the earliest catch is at {} s, near {}; {} nodes searched.";
    return {.why = say(pattern, target.id, catchTime_, place, search.visited().size()),
            .details = Value::record({{"aim", place}, {"catchTime", catchTime_}}),
            .isFirm = isKnown_};
  }

  Decision fail(Stage& stage, Agent& self, const Agent& target) const {
    if (isKnown_ && expected_->ending() == Ending::vanish) {
      return Decision::giveUp(say("Cannot intercept: no walk meets {} before it leaves at {} s.", target.id,
                                  expected_->endTime()));
    }
    if (target.announced || isAtRest(stage, target)) {
      return Decision::giveUp(say("Cannot intercept: no way from {} ever comes within {} of {}.",
                                  nearestCell(stage.positionOf(self)), catchRadius, target.id));
    }
    if (const auto reason = reasonToGiveUp(stage, self, target)) return Decision::giveUp(*reason);
    standStill(stage, self);
    self.why = say("Has no way to where {} is heading, and waits for it to turn.", target.id);
    return {};
  }

  std::shared_ptr<CatchSearch> search_;  // only while suspended, so never in a checkpoint
  std::shared_ptr<const Route> expected_;
  bool isKnown_ = false;
  double catchTime_ = infinity;
  int revision_ = -1;
  int planVersion_ = -1;
  int routeVersion_ = -1;
  Numbers visited_;
  Territory territory_;
};

}  // namespace

ChaseMethod earliestMethod() {
  return {
      {"earliest", "Finds the earliest catch that any walk can make, in one search.", {}},
      [](const Value& /*task*/) -> std::unique_ptr<Tactic> { return std::make_unique<EarliestTactic>(); }};
}

}  // namespace headoff
