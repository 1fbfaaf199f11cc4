#include "tasks/traffic/navigator.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "sim/drawing.hpp"
#include "tasks/traffic/diagram.hpp"
#include "tasks/traffic/doors.hpp"
#include "tasks/traffic/grid_navigator.hpp"
#include "tasks/traffic/reaction.hpp"
#include "tasks/traffic/right_of_way.hpp"
#include "tasks/traffic/walk.hpp"

namespace headoff {
namespace {

// The same kind of event about the same mover is not repeated within this many seconds.
constexpr double quietSeconds = 3;
// How long before a mover comes that one who lies in wait steps aside.
constexpr double stepsOfWarning = 4;
// Under the scheduler's own limit, past which the agent would walk on by a plan that others have crossed.
constexpr int mostPlansInAnInstant = 12;

}  // namespace

Progress GridNavigator::leadAtOnce(Stage& stage, Agent& self, const Errand& errand) {
  Progress progress = std::exchange(unreported_, {});
  if (replanning_ || isOutOfDate(stage, self, errand) || isCrossed(stage, self)) {
    if (plan_ && self.thoughtAt == stage.now() && self.thoughtsThen >= mostPlansInAnInstant)
      return standFirm(stage, self);
    progress = replan(stage, self, errand);
    if (progress.state != State::moving || route().empty()) return progress;
  }
  std::optional<Progress> interrupted = rule_.isReactive() ? reactIfBlocked(stage, self) : std::nullopt;
  if (!interrupted && !errand_.stays && stage.now() + timeTolerance >= trip_.arrival)
    progress.wakeAt = keepClear(stage, self);
  if (stage.suspended()) {
    unreported_ = std::move(progress);
    return {.state = State::searching};
  }
  if (interrupted) return *interrupted;
  tellNotes(stage, self);
  return carryOn(stage, self, std::move(progress));
}

bool GridNavigator::isOutOfDate(const Stage& stage, const Agent& self, const Errand& errand) const {
  return !plan_ || route().empty() || errand != errand_ || unforeseenRevision(stage) != revision_ ||
         self.planVersion != planVersion_;
}

// Whether what others have done since calls for a new plan.
bool GridNavigator::isCrossed(const Stage& stage, const Agent& self) {
  if (!rule_.isSafe()) return false;
  Outlook outlook = outlookOf(errand_, rule_);
  outlook.insists = insists_;
  const Traffic traffic(stage, self, outlook);
  if (traffic.firstConflict(route(), errand_.stays)) return true;
  if (std::exchange(strangersVersion_, traffic.strangersVersion()) == traffic.strangersVersion())
    return false;
  watchful_ = strangersVersion_ != 0;
  outlook.strangersStay = true;
  return plan_->hindered || Traffic(stage, self, outlook).firstConflict(route(), errand_.stays);
}

Progress GridNavigator::replan(Stage& stage, Agent& self, const Errand& errand) {
  if (!draft_) draft_ = std::make_shared<Draft>();
  Plan plan = makePlan(stage, self, errand, rule_, *draft_);
  replanning_ = stage.suspended();
  if (replanning_) return {.state = State::searching};
  std::exchange(draft_, {})->batch.count(stage, self);

  const bool isNewErrand = !plan_ || errand.goal != errand_.goal;
  const bool edited = unforeseenRevision(stage) != revision_ || errand != errand_;
  if (isNewErrand) trip_ = {.began = stage.now()};
  if (isNewErrand || edited) stranding_ = {};
  insists_ = (insists_ && !isNewErrand && !edited) || plan.insists;
  errand_ = errand;
  revision_ = unforeseenRevision(stage);
  const double arrivalBefore = trip_.arrival;
  trip_.yardstick = plan.yardstick;
  adopt(stage, self, std::move(plan));
  if (route().empty()) return fail(stage, self);

  shutInSince_ = infinity;
  const Traffic traffic(stage, self, outlookOf(errand_, rule_));
  strangersVersion_ = traffic.strangersVersion();
  watchful_ = rule_.isReactive() ? !traffic.isEmpty() : strangersVersion_ != 0;
  const double settled = traffic.settlesAt() + 10 * (trip_.arrival - stage.now()) + 10;
  patientUntil_ = traffic.horizonFrom(settled) < infinity ? traffic.horizonFrom(settled) : settled;
  parkedInTheWay_.clear();
  const bool differs = std::abs(trip_.arrival - arrivalBefore) > 1e-6 && (edited || strangersVersion_ == 0);
  return {.replanned = isNewErrand || differs, .why = plan_->why};
}

void GridNavigator::adopt(Stage& stage, Agent& self, Plan plan) {
  plan_ = std::make_shared<const Plan>(std::move(plan));
  notesTold_ = 0;
  trip_.arrival = route().empty() ? infinity : route().back().time;
  if (!route().empty()) follow(stage, self, route());
}

bool GridNavigator::follow(Stage& stage, Agent& self, std::vector<Waypoint> waypoints, bool stranded) {
  const Intent intent{rule_.rule != Rule::ignore, errand_.stays && errand_.target < 0, insists_, stranded};
  const bool woke = publish(stage, self, Route(std::move(waypoints)), intent);
  planVersion_ = self.planVersion;
  return woke;
}

std::vector<Waypoint>::const_iterator GridNavigator::waypointFrom(double time) const {
  return std::partition_point(route().begin(), route().end(),
                              [time](const Waypoint& waypoint) { return waypoint.time < time; });
}

std::optional<Progress> GridNavigator::reactIfBlocked(Stage& stage, Agent& self) {
  const auto here = waypointFrom(stage.now() - timeTolerance);
  if (route().end() - here < 2 || here->time > stage.now() + timeTolerance || here->at == (here + 1)->at ||
      here->at != nearestCell(here->at).centre()) {
    return std::nullopt;
  }
  const Traffic traffic(stage, self, outlookOf(errand_, rule_));
  const std::optional<Conflict> conflict = traffic.conflictOf(*here, *(here + 1));
  if (!conflict) return std::nullopt;
  if (stage.now() > patientUntil_ && traffic.strangersVersion() == 0) {
    return giveUp(stage, self,
                  say("No path: after {} s it is still being blocked by {}.", stage.now() - trip_.began,
                      traffic.nameOf(*conflict)));
  }

  std::optional<Journey> journey =
      react(resumePlanning(stage, traffic), {here, route().end()}, *conflict, parkedInTheWay_);
  if (stage.suspended()) return Progress{.state = State::searching};
  std::exchange(draft_, {})->batch.count(stage, self);
  if (!journey)
    return giveUp(stage, self, say("No path: {} has parked in the way.", traffic.nameOf(*conflict)));
  if (conflict->until == infinity) parkedInTheWay_.push_back(conflict->cell);
  adopt(stage, self, {std::move(*journey), plan_->why, nearestCell(here->at), plan_->fallsShort});
  return std::nullopt;
}

// At a goal that need not be safe for ever. Returns when to look again.
double GridNavigator::keepClear(Stage& stage, Agent& self) {
  if (!rule_.isSafe()) return infinity;
  const Traffic traffic(stage, self, outlookOf(errand_, rule_));
  const Waypoint here{route().back().at, stage.now()};
  const std::optional<Conflict> conflict = traffic.conflictOf(here, {here.at, infinity});
  if (!conflict) return infinity;
  const double leaveAt = conflict->time - stepsOfWarning / self.speed;
  if (here.time < leaveAt) return leaveAt;
  std::optional<Journey> journey = stepAside(resumePlanning(stage, traffic), here, *conflict);
  if (stage.suspended()) return infinity;
  std::exchange(draft_, {})->batch.count(stage, self);
  if (journey) adopt(stage, self, {std::move(*journey), plan_->why, plan_->searchedFrom, plan_->fallsShort});
  return infinity;
}

Planning GridNavigator::resumePlanning(Stage& stage, const Traffic& traffic) {
  if (!draft_) draft_ = std::make_shared<Draft>();
  draft_->batch.rewind();
  return {stage, traffic, draft_->batch, rule_, nearestCell(route().back().at), errand_.stays};
}

void GridNavigator::tellNotes(Stage& stage, Agent& self) {
  const std::vector<Note>& notes = plan_->journey.notes;
  for (; notesTold_ < notes.size() && notes[notesTold_].time <= stage.now() + timeTolerance; ++notesTold_) {
    const Note& note = notes[notesTold_];
    const bool repeats = std::string_view(note.type) == lastNote_.type && note.mover == lastNote_.mover &&
                         note.mover != timedDoor && note.time < lastNote_.time + quietSeconds;
    if (!repeats) stage.explain(self, note.type, note.why, note.details);
    lastNote_ = {note.time, note.type, note.mover};
  }
}

Progress GridNavigator::carryOn(Stage& stage, Agent& self, Progress progress) {
  const double now = stage.now();
  if (now + timeTolerance < trip_.arrival) {
    const std::vector<Note>& notes = plan_->journey.notes;
    progress.wakeAt = watchful_ ? waypointFrom(now + timeTolerance)->time : trip_.arrival;
    if (notesTold_ < notes.size()) progress.wakeAt = std::min(progress.wakeAt, notes[notesTold_].time);
    // What it waits for may walk off at any moment.
    if (strangersVersion_ != 0) progress.wakeAt = std::min(progress.wakeAt, now + 0.5);
    return progress;
  }
  if (!trip_.yardstick.cheapest) trip_.grid = std::make_shared<const Grid>(gridWithTimedDoorsOpen(stage));
  if (!plan_->fallsShort)
    return {.state = State::arrived,
            .wakeAt = progress.wakeAt,
            .why = say("Reached {} at {} s.", errand_.goal, now)};
  const Cell end = nearestCell(stage.positionOf(self));
  return {.state = State::noPath,
          .why = say("No path: {}, and {} is as near as it can get.",
                     causeOfFailure(stage, PathStatus::unreachable, end, errand_.goal, errand_.search), end)};
}

void GridNavigator::draw(const Stage& stage, const Agent& self, Overlay& overlay) const {
  if (!plan_) return;
  const Journey& journey = plan_->journey;
  overlay.add(Form::cells, Role::visited, "Visited", journey.visited);
  overlay.add(Form::outline, Role::frontier, "Frontier", journey.frontier);
  if (isWorthTracing(stage)) drawOptions(journey, stage.now(), overlay);
  if (self.running()) {
    overlay.add(Form::line, Role::path, "Path", pointsAhead(self.plan, stage.now()));
  } else if (self.outcome == Outcome::arrived && !journey.route.empty() && isWorthTracing(stage)) {
    overlay.add(Form::line, Role::path, "Path", pointsAhead(Route(journey.route), 0));
  }
}

Value GridNavigator::answer(const Stage& stage, const Agent& self, std::string_view topic) const {
  if (topic == "diagram") return timeDiagram(stage, self);
  if (topic != "search" || !plan_) return {};
  return Value::record({{"from", plan_->searchedFrom}, {"to", errand_.goal}});
}

std::unique_ptr<Navigator> makeNavigator(const Value& validatedTask) {
  return std::make_unique<GridNavigator>(readTrafficRule(validatedTask));
}

}  // namespace headoff
