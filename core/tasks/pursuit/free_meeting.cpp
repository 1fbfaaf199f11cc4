#include "tasks/pursuit/free_meeting.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "pursuit/catch_search.hpp"
#include "sim/any_angle_map.hpp"
#include "sim/drawing.hpp"
#include "sim/obstacles.hpp"

namespace headoff {
namespace {

// This near to its reach, cells are too coarse to aim by.
constexpr double cellsOfTheLastDash = 2;
constexpr double secondsBetweenSearches = 0.5;

bool isInTheLastDash(const ChaseState& state) {
  const Vec target = state.target.position;
  return state.gap() <= state.pursuer.reach + cellsOfTheLastDash &&
         lastFreeCell(state.pursuer.mobility, state.pursuer.position, target) == nearestCell(target);
}

}  // namespace

Request<> FreeMeeting::findMeeting(const ChaseContext& chase, const Route& target) {
  const Stage& stage = chase.stage;
  const std::shared_ptr<const AnyAngleMap> map = stage.registry().mapAtAnyAngle(stage);
  const Waypoint start{stage.positionOf(chase.self), stage.now()};
  const AnyAngleCatch found = co_await map->findCatch(stage, chase.self, start, target);
  objection_ = found.objection;
  if (found.meeting.time < infinity) {
    Stage::countSearch(chase.self, found.expanded);
    meeting_ = found.meeting;
    co_return {};
  }
  // Its reach may still span a wall.
  const PursuitAgent pursuer = chase.state().pursuer;
  const CatchProblem problem{pursuer.mobility, pursuer.speed, pursuer.start, target, pursuer.reach};
  const std::unique_ptr<CatchSearch> search = searchOnOpenRoads(problem, chase.stage.scratch<TerrainCache>());
  co_await *search;
  Stage::countSearch(chase.self, std::ssize(search->visited()));
  meeting_.reset();
  if (search->catchTime() < infinity) meeting_ = {search->route().back().at, search->catchTime()};
  co_return {};
}

Request<ExplainedAim> FreeMeeting::aim(const ChaseContext& chase) {
  const Stage& stage = chase.stage;
  const ChaseState state = chase.state();
  if (isInTheLastDash(state)) co_return explainAim(aimByClosingTime(state), stage, chase.target);
  const bool holds = state.now < searchesAgainAt_ && revision_ == unforeseenRevision(stage) &&
                     forecast_.holds(stage, chase.target);
  if (!holds) {
    forecast_ = Forecast(state, stage, chase.target);
    revision_ = unforeseenRevision(stage);
    co_await findMeeting(chase, forecast_.route());
    const double secondsToGo = meeting_ ? meeting_->time - state.now : 0;
    searchesAgainAt_ = state.now + std::max(secondsBetweenSearches, secondsToGo / 4);
  }
  if (!meeting_) co_return explainAim(aimAtTarget(state), stage, chase.target);

  ExplainedAim aim;
  aim.cell = nearestCell(meeting_->at);
  aim.point = meeting_->at;
  aim.rule = AimRule::earliestCatch;
  aim.targetTime = meeting_->time;
  aim.reason = say(forecast_.isKnown() ? "Can catch {} at about {} s, so heads for {}"
                                       : "If {} keeps on, can catch it at about {} s, so heads for {}",
                   chase.target.id, decimal(meeting_->time, 1), aim.cell);
  if (*objection_ != 0) aim.reason += say(". It reckons on the grid, since {}", objection_);
  aim.details.set("catchTime", meeting_->time);
  if (!chase.target.announced) {
    aim.workings.add(Form::line, Role::predicted, "Predicted route",
                     pointsAhead(forecast_.route(), state.now));
  }
  co_return aim;
}

}  // namespace headoff
