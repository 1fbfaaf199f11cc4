#include "pursuit/iteration.hpp"

#include <algorithm>

namespace headoff {
namespace {

constexpr double sameInstant = 1e-9;

// The end of the route, or of the next lap of a loop.
Waypoint farEnd(const Route& route, double now) {
  if (route.period() == 0) return route.waypoints().back();
  const double time = std::max(now + route.period(), route.waypoints().back().time);
  return route.between(time, time).back();
}

// At worst the pursuer reaches the aim, and then walks back along the route until the two meet.
std::optional<Waypoint> earlierMeeting(const ChaseState& state, const IterationRound& last) {
  if (last.arrival >= last.meeting.time - sameInstant) return std::nullopt;
  const double ownSpeed = state.pursuer.speed;
  const double targetSpeed = state.target.speed;
  const double time = (targetSpeed * last.meeting.time + ownSpeed * last.arrival) / (targetSpeed + ownSpeed);
  const Waypoint guess = state.knownRoute->between(time - sameInstant, time - sameInstant).back();
  if (guess.time >= last.meeting.time - sameInstant) return std::nullopt;
  return guess;
}

// Pauses, rough ground and one-way tiles can make a later guess too early. The one before it then stands.
std::size_t bestRound(const std::vector<IterationRound>& rounds) {
  const bool isLate = rounds.back().arrival > rounds.back().meeting.time + sameInstant;
  return rounds.size() - (isLate && rounds.size() > 1 ? 2 : 1);
}

}  // namespace

Request<Iteration> iterateOnRoute(const ChaseState& state, PathFinder& finder, SearchOptions options,
                                  int mostRounds) {
  const Waypoint start = state.pursuer.start;
  options.abilities = state.pursuer.mobility.abilities();
  Iteration iteration;
  std::optional<Waypoint> guess = farEnd(*state.knownRoute, state.now);
  while (guess) {
    const Waypoint meeting = *guess;
    const double cost =
        co_await pathCost(finder, nearestCell(start.at), nearestCell(meeting.at), options, iteration.effort);
    iteration.rounds.push_back({meeting, start.time + cost / state.pursuer.speed});
    if (std::ssize(iteration.rounds) >= mostRounds) break;
    guess = earlierMeeting(state, iteration.rounds.back());
  }
  iteration.chosen = bestRound(iteration.rounds);
  const Waypoint meeting = iteration.rounds[iteration.chosen].meeting;
  iteration.aim = {.cell = nearestCell(meeting.at),
                   .rule = AimRule::iteration,
                   .targetTime = meeting.time,
                   .isFirm = true};
  co_return iteration;
}

bool hasPassed(const Route& target, const Aim& aim, double now) {
  return now > aim.targetTime + sameInstant && aim.targetTime < target.endTime();
}

}  // namespace headoff
