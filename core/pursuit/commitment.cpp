#include "pursuit/commitment.hpp"

#include "base/text.hpp"
#include "pursuit/quarry.hpp"

namespace headoff {
namespace {

double secondsToReach(Stage& stage, Agent& self, const Route& plan, Cell goal) {
  const Cell end = nearestCell(plan.waypoints().back().at);
  SearchOptions options;
  options.abilities = self.abilities;
  const double rest = end == goal ? 0 : stage.findPathNow(self, end, goal, options).cost / self.speed;
  return plan.endTime() - stage.now() + rest;
}

}  // namespace

bool turnsBack(const Stage& stage, const Agent& self, const Route& old) {
  const double fork = old.nextStop(stage.now()).time;
  return dot(old.velocityAfter(fork), self.plan.velocityAfter(fork)) < 0;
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
