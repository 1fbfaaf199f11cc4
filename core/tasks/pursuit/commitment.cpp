#include "tasks/pursuit/commitment.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "tasks/pursuit/quarry.hpp"
#include "tasks/traffic/traffic.hpp"

namespace headoff {
namespace {

double arrivalVia(Stage& stage, Agent& self, Waypoint via, Cell goal) {
  const Cell cell = nearestCell(via.at);
  if (cell == goal) return via.time;
  return via.time + stage.findPathNow(self, cell, goal, {.abilities = self.abilities}).cost / self.speed;
}

// A plan that leads past the goal counts only up to there.
double secondsToReach(Stage& stage, Agent& self, const Route& plan, Cell goal) {
  const double fork = plan.nextStop(stage.now()).time;
  Waypoint nearest = plan.waypoints().back();
  for (const Waypoint& waypoint : plan.waypoints()) {
    const bool isNearer = distance(waypoint.at, goal.centre()) < distance(nearest.at, goal.centre());
    if (waypoint.time > fork && isNearer) nearest = waypoint;
  }
  double arrival = arrivalVia(stage, self, nearest, goal);
  if (arrival > plan.endTime() && nearest.time < plan.endTime()) {
    arrival = std::min(arrival, arrivalVia(stage, self, plan.waypoints().back(), goal));
  }
  return arrival - stage.now();
}

}  // namespace

bool turnsBack(const Stage& stage, const Agent& self, const Route& old) {
  const double fork = old.nextStop(stage.now()).time;
  return dot(old.velocityAfter(fork), self.plan.velocityAfter(fork)) < 0;
}

bool runsIntoTraffic(const Stage& stage, const Agent& self, const Agent& target, const Route& old) {
  return Traffic(stage, self, {.target = target.index}).firstConflict(old.waypoints(), false).has_value();
}

std::optional<std::string> reasonToKeepOn(Stage& stage, Agent& self, const Agent& target, const Route& old,
                                          double margin) {
  const Cell goal = footholdNear(stage.mobilityOf(self), stage.positionOf(target));
  const double onwards = secondsToReach(stage, self, old, goal);
  const double back = secondsToReach(stage, self, self.plan, goal);
  if (onwards == infinity || back < onwards * (1 - margin)) return std::nullopt;
  return say("Keeps on: {} is {} s away like this and {} s by turning back, which must save {}%.", target.id,
             onwards, back, decimal(100 * margin, 0));
}

}  // namespace headoff
