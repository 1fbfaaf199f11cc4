#include "pursuit/team.hpp"

#include <algorithm>
#include <utility>

#include "pursuit/threats.hpp"

namespace headoff {
namespace {

// The escapes that are weighed are the cells nearest to the target, up to this many.
constexpr int cellsWeighed = 1000;
constexpr std::size_t mostMates = 7;
constexpr double cellsBetweenTurns = 12;
constexpr double cellsWithoutGain = 3.5;
constexpr double cellsToAFreshStart = 2;

// About how long the pursuer needs to reach the target's place. Infinity beyond the cells that are weighed.
double delayOf(const PursuitAgent& pursuer, const PursuitAgent& target, const Flood& fromTarget) {
  const double walk = fromTarget.timeAt(nearestCell(pursuer.position)) - target.start.time;
  return walk * target.speed / pursuer.speed;
}

// The team-mates that are near the target.
struct NearMates {
  ThreatMap map;
  bool isAnyNearer = false;
};

NearMates nearMates(const ChaseState& state, const std::vector<PursuitAgent>& mates, std::size_t rank,
                    const Flood& fromTarget) {
  constexpr double equalDelays = 1e-9;
  const double ownDelay = delayOf(state.pursuer, state.target, fromTarget);
  NearMates found;
  if (ownDelay == infinity) return found;
  for (std::size_t mate = 0; mate < mates.size() && found.map.threats.size() < mostMates; ++mate) {
    const double delay = delayOf(mates[mate], state.target, fromTarget);
    if (delay == infinity) continue;
    found.map.threats.emplace_back(mates[mate]);
    const double lead = ownDelay - delay;
    if (lead > equalDelays || (lead > -equalDelays && mate < rank)) found.isAnyNearer = true;
  }
  return found;
}

// The cells that the target still reaches first by then, against this pursuer and its mates.
Request<std::vector<Cell>> escapesLeft(const PursuitAgent& target, double until, const PursuitAgent& pursuer,
                                       ThreatMap& mates, SearchEffort& effort) {
  std::vector<Threat>& threats = mates.threats;
  threats.emplace(threats.begin(), pursuer);
  Flood safe(target);
  co_await safe.spreadTo({.time = until, .cells = cellsWeighed, .barrier = &mates});
  effort.expanded += safe.size() + threats.front().expanded();
  threats.erase(threats.begin());
  co_return safe.reached();
}

}  // namespace

Request<TeamAim> TeamPursuit::aim(const ChaseState& state, const std::vector<PursuitAgent>& mates,
                                  std::size_t rank) {
  noteHeading(state);
  TeamAim result{.aim = aimAtTarget(state)};
  if (mates.empty()) co_return result;

  Flood fromTarget(state.target.mobility, state.target.start, state.target.speed);
  co_await fromTarget.spreadTo({.cells = cellsWeighed});
  result.effort.add(fromTarget.size());
  NearMates nearby = nearMates(state, mates, rank, fromTarget);
  if (!nearby.isAnyNearer) {
    if (!nearby.map.threats.empty()) result.role = TeamRole::drives;
    co_return result;
  }

  const PursuitAgent& pursuer = state.pursuer;
  std::vector<Step> steps;
  pursuer.mobility.forEachStep(nearestCell(pursuer.start.at), [&](Cell to, double cost) {
    steps.push_back({to, pursuer.start.time + cost / pursuer.speed, fromTarget.timeAt(to), {}});
  });
  PursuitAgent moved = pursuer;
  for (Step& step : steps) {
    moved.start = {step.to.centre(), step.arrival};
    step.escapes =
        co_await escapesLeft(state.target, fromTarget.frontierTime(), moved, nearby.map, result.effort);
  }
  result.effort.expanded += nearby.map.expanded();
  if (!steps.empty()) chooseAmong(steps, state, result);
  co_return result;
}

void TeamPursuit::noteHeading(const ChaseState& state) {
  const Vec heading = state.pursuer.heading;
  if (dot(heading, heading_) < 0) turnedAt_ = state.now;
  if (heading != Vec{}) heading_ = heading;
}

void TeamPursuit::chooseAmong(const std::vector<Step>& steps, const ChaseState& state, TeamAim& result) {
  const Step& plain = *std::ranges::min_element(steps, {}, &Step::nearness);
  const Step& best = *std::ranges::min_element(steps, {}, [&](const Step& step) {
    const bool isAllowed = &step == &plain || mayHead(state, step.to);
    return std::pair(isAllowed ? step.escapes.size() : SIZE_MAX, step.nearness);
  });
  const bool gains = stillGains(state, best.escapes.size());
  const bool closesOff = gains && best.escapes.size() < plain.escapes.size();
  if (closesOff) result.aim = {.cell = best.to, .rule = AimRule::closingOff};
  result.aim.isFirm = true;
  result.role = closesOff ? TeamRole::closesOff : TeamRole::gainsNothing;
  result.escapes = closesOff ? best.escapes : plain.escapes;
  result.plainStep = plain.to;
  result.plainEscapes = plain.escapes.size();
}

// Otherwise closing off and the plain chase would take turns at undoing each other's steps.
bool TeamPursuit::mayHead(const ChaseState& state, Cell step) const {
  const bool keepsOn = dot(step.centre() - state.pursuer.start.at, heading_) >= 0;
  return keepsOn || (state.now - turnedAt_) * state.pursuer.speed > cellsBetweenTurns;
}

// While the target stays about one place, closing off must keep setting new lows. Otherwise the pursuer would
// hover where it covers most, instead of coming nearer.
bool TeamPursuit::stillGains(const ChaseState& state, std::size_t escapes) {
  if (escapes < fewestEscapes_ || distance(state.target.position, targetThen_) > cellsToAFreshStart) {
    fewestEscapes_ = escapes;
    targetThen_ = state.target.position;
    gainedAt_ = state.now;
  }
  return (state.now - gainedAt_) * state.pursuer.speed <= cellsWithoutGain;
}

}  // namespace headoff
