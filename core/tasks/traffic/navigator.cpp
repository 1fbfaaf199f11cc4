#include "tasks/traffic/navigator.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "sim/drawing.hpp"
#include "sim/no_path.hpp"
#include "tasks/traffic/choice_picture.hpp"
#include "tasks/traffic/diagram.hpp"
#include "tasks/traffic/doors.hpp"
#include "tasks/traffic/grid_navigator.hpp"
#include "tasks/traffic/movers.hpp"
#include "tasks/traffic/right_of_way.hpp"
#include "tasks/traffic/wording.hpp"

namespace headoff {
namespace {

// The same kind of event about the same mover is not repeated within this many seconds.
constexpr double quietSeconds = 3;
// Under the scheduler's own limit, past which the agent would walk on by a plan that others have crossed.
constexpr int mostPlansInAnInstant = 12;
// An unpredictable mover that it waits for may walk off at any moment.
constexpr double secondsBetweenLooks = 0.5;

}  // namespace

Request<Progress> GridNavigator::lead(Stage& stage, Agent& self, MoveOrder order) {
  const double now = stage.now();
  Progress progress;
  const Review review = isOutOfDate(stage, self, order) ? Review::isOutOfDate : reviewPlan(stage, self);
  if (review != Review::holds) {
    const bool keepsReplanning = plan_ && self.thoughtAt == now && self.thoughtsThen >= mostPlansInAnInstant;
    if (keepsReplanning) co_return standFirm(stage, self);
    const double crossedArrival = review == Review::isCrossed ? trip_.arrival : -infinity;
    WalkPlan plan = co_await makePlan(stage, self, order, rule_, crossedArrival);
    const bool isTakenUp = review != Review::mayImprove || isWorthChangingTo(plan.journey, now);
    if (isTakenUp) progress = takeUp(stage, self, order, std::move(plan));
    if (route().empty()) co_return co_await keepOutOfTheWay(stage, self, std::move(progress));
  }
  if (rule_.isReactive() && isAboutToStep(now)) {
    Progress reaction = co_await reactIfBlocked(stage, self);
    if (reaction.state == State::noPath) co_return co_await keepOutOfTheWay(stage, self, std::move(reaction));
  }
  if (rule_.isSafe() && !order_.stays && now + timeTolerance >= trip_.arrival) {
    const Progress waiting = co_await keepClear(stage, self);
    progress.wakeAt = waiting.wakeAt;
  }
  tellManoeuvres(stage, self);
  if (now + timeTolerance >= trip_.arrival) co_return arrive(stage, self, progress.wakeAt);
  progress.wakeAt = nextLook(now);
  co_return progress;
}

TrafficView GridNavigator::trafficAround(const Stage& stage, const Agent& self) const {
  return viewTraffic(stage, self, assumptionsOf(order_, rule_), order_.search.size);
}

bool GridNavigator::isOutOfDate(const Stage& stage, const Agent& self, const MoveOrder& order) const {
  if (!plan_ || route().empty()) return true;
  return order != order_ || unforeseenRevision(stage) != revision_ || self.planVersion != planVersion_;
}

// What others have done since may call for a new plan.
GridNavigator::Review GridNavigator::reviewPlan(const Stage& stage, const Agent& self) {
  if (!rule_.isSafe()) return Review::holds;
  Assumptions assumptions = assumptionsOf(order_, rule_);
  assumptions.insists = insists_;
  const TrafficView traffic = viewTraffic(stage, self, assumptions, order_.search.size);
  if (traffic.firstConflict(route(), order_.stays)) return Review::isCrossed;
  if (unpredictableVersion_ == traffic.unpredictableVersion() || isOvertaking(stage.now()))
    return Review::holds;
  unpredictableVersion_ = traffic.unpredictableVersion();
  looksBeforeEachStep_ = unpredictableVersion_ != 0;
  assumptions = traffic.assumptions();
  assumptions.unpredictableStay = true;
  if (traffic.assuming(assumptions).firstConflict(route(), order_.stays)) return Review::isCrossed;
  return plan_->hindered ? Review::mayImprove : Review::holds;
}

// Publishing the same route again would have everybody who is held up look for a better one, and so on.
bool GridNavigator::isWorthChangingTo(const Journey& journey, double now) const {
  if (journey.arrival() > trip_.arrival + timeTolerance) return false;
  const auto isAhead = [now](const Waypoint& waypoint) { return waypoint.time > now + timeTolerance; };
  return !std::equal(std::ranges::find_if(journey.route, isAhead), journey.route.end(),
                     std::ranges::find_if(route(), isAhead), route().end());
}

Progress GridNavigator::takeUp(Stage& stage, Agent& self, const MoveOrder& order, WalkPlan plan) {
  const bool isNewGoal = !plan_ || order.goal != order_.goal;
  const bool wasEdited = unforeseenRevision(stage) != revision_ || order != order_;
  if (isNewGoal) trip_ = {.began = stage.now()};
  if (isNewGoal || wasEdited) {
    retries_ = {};
    insists_ = false;
  }
  insists_ = insists_ || plan.insists;
  order_ = order;
  revision_ = unforeseenRevision(stage);
  const double arrivalBefore = trip_.arrival;
  trip_.notePlan(stage, plan.baseline);
  adopt(stage, self, std::move(plan));
  if (route().empty()) return plan_->hindered ? strand(stage, self) : outwaitObstacle(stage, self);

  obstacleWait_.end();
  watchTraffic(stage, self);
  const bool arrivalMoved = std::abs(trip_.arrival - arrivalBefore) > 1e-6;
  // Every step of an unpredictable mover may move the arrival, which is no news.
  const bool isNews = arrivalMoved && (wasEdited || unpredictableVersion_ == 0);
  return {.replanned = isNewGoal || isNews, .why = plan_->why};
}

void GridNavigator::watchTraffic(const Stage& stage, const Agent& self) {
  const TrafficView traffic = trafficAround(stage, self);
  unpredictableVersion_ = traffic.unpredictableVersion();
  looksBeforeEachStep_ = rule_.isReactive() ? !traffic.isEmpty() : unpredictableVersion_ != 0;
  const double longAfter = traffic.settlesAt() + 10 * (trip_.arrival - stage.now()) + 10;
  const double horizon = traffic.horizonFrom(longAfter);
  reactsUntil_ = horizon < infinity ? horizon : longAfter;
  parkedInTheWay_.clear();
}

// Swaps the rest of the plan for a journey that a reaction has found.
void GridNavigator::amend(Stage& stage, Agent& self, Journey journey, const Planning& planning) {
  WalkPlan plan{std::move(journey), plan_->why, plan_->searchedFrom, plan_->fallsShort};
  closeSearchLog(stage, self, planning.traffic, planning.log, plan);
  if (plan.journey.exists()) adopt(stage, self, std::move(plan));
}

void GridNavigator::adopt(Stage& stage, Agent& self, WalkPlan plan) {
  plan_ = std::make_shared<const WalkPlan>(std::move(plan));
  manoeuvresTold_ = 0;
  trip_.arrival = plan_->journey.arrival();
  if (!route().empty()) follow(stage, self, route());
}

bool GridNavigator::follow(Stage& stage, Agent& self, std::vector<Waypoint> waypoints, bool stranded) {
  const Intent intent{.yields = rule_.rule != Rule::ignore,
                      .stays = order_.stays && order_.target < 0,
                      .insists = insists_,
                      .stranded = stranded};
  const bool woke = publish(stage, self, Route(std::move(waypoints)), intent);
  planVersion_ = self.planVersion;
  return woke;
}

std::vector<Waypoint>::const_iterator GridNavigator::waypointFrom(double time) const {
  return std::partition_point(route().begin(), route().end(),
                              [time](const Waypoint& waypoint) { return waypoint.time < time; });
}

void GridNavigator::tellManoeuvres(Stage& stage, Agent& self) {
  const std::vector<Manoeuvre>& manoeuvres = plan_->journey.manoeuvres;
  for (; manoeuvresTold_ < manoeuvres.size(); ++manoeuvresTold_) {
    const Manoeuvre& manoeuvre = manoeuvres[manoeuvresTold_];
    const LastTold told{manoeuvre.where.time, eventTypeOf(manoeuvre), manoeuvre.cause.owner};
    if (told.time > stage.now() + timeTolerance) return;
    const bool isSame =
        told.type == lastTold_.type && told.mover == lastTold_.mover && told.mover != timedDoor;
    if (!isSame || told.time >= lastTold_.time + quietSeconds) explainManoeuvre(stage, self, manoeuvre);
    lastTold_ = told;
  }
}

double GridNavigator::nextLook(double now) const {
  const std::vector<Manoeuvre>& manoeuvres = plan_->journey.manoeuvres;
  double time = looksBeforeEachStep_ ? waypointFrom(now + timeTolerance)->time : trip_.arrival;
  if (manoeuvresTold_ < manoeuvres.size()) time = std::min(time, manoeuvres[manoeuvresTold_].where.time);
  if (unpredictableVersion_ != 0) time = std::min(time, now + secondsBetweenLooks);
  return time;
}

Progress GridNavigator::arrive(const Stage& stage, const Agent& self, double wakeAt) {
  trip_.noteArrival(stage);
  if (!plan_->fallsShort) {
    return {.state = State::arrived,
            .wakeAt = wakeAt,
            .why = say("Reached {} at {} s.", order_.goal, stage.now())};
  }
  const Cell end = nearestCell(stage.positionOf(self));
  const std::string cause = causeOfFailure(stage, PathStatus::unreachable, end, order_.goal, order_.search);
  return {.state = State::noPath, .why = say("No path: {}, and {} is as near as it can get.", cause, end)};
}

void GridNavigator::draw(const Stage& stage, const Agent& self, Overlay& overlay) const {
  if (!plan_) return;
  if (isWorthDrawing(stage)) drawClusters(stage.grid(), order_.search, plan_->entrances, overlay);
  overlay.add(Form::cells, Role::visited, "Visited", plan_->visited);
  overlay.add(Form::cells, Role::frontier, "Frontier", plan_->frontier);
  if (isWorthDrawing(stage)) drawChoices(plan_->journey, stage.now(), overlay);
  if (self.running()) {
    overlay.add(Form::line, Role::path, "Path", pointsAhead(self.plan, stage.now()));
  } else if (self.outcome == Outcome::arrived && !route().empty() && isWorthDrawing(stage)) {
    overlay.add(Form::line, Role::path, "Path", pointsAhead(Route(route()), 0));
  }
}

Value GridNavigator::answer(const Stage& stage, const Agent& self, std::string_view topic) const {
  if (topic == "diagram") return timeDiagram(stage, self);
  if (topic == "suggestsJoint") return plan_ && plan_->suggestsJoint;
  const Manoeuvre* manoeuvre =
      topic == "manoeuvre" && plan_ ? plan_->journey.manoeuvreAt(stage.now()) : nullptr;
  return manoeuvre != nullptr ? describeManoeuvre(stage, *manoeuvre) : Value();
}

LatestSearch GridNavigator::latestSearch(const Stage& stage) const {
  if (!plan_) return {};
  const Grid& grid = gridWithTimedDoorsOpen(stage);
  if (plan_->timedSearch) return LatestSearch::inTime(grid, plan_->timedSearch);
  return LatestSearch::plain(grid, plan_->searchedFrom, order_.goal, order_.search);
}

Request<std::optional<Score>> GridNavigator::score(const Stage& stage, const Agent& self) const {
  if (!plan_) return std::optional<Score>();
  return scoreOf(stage, self, order_, rule_, trip_);
}

std::unique_ptr<Navigator> makeNavigator(const TrafficRule& rule) {
  return std::make_unique<GridNavigator>(rule);
}

std::unique_ptr<Navigator> makeNavigator(const Value& validatedTask) {
  return makeNavigator(readTrafficRule(validatedTask));
}

}  // namespace headoff
