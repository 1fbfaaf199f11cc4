#include "tasks/mind/situation.hpp"

#include "base/text.hpp"
#include "tasks/traffic/doors.hpp"

namespace headoff {

PatrolPoints readPatrolPoints(const Value& validatedList) {
  std::vector<Cell> points;
  for (const Value& point : validatedList.items()) points.push_back(point.cell());
  return std::make_shared<const std::vector<Cell>>(std::move(points));
}

const Agent* Situation::target() const {
  if (senses.target < 0) return nullptr;
  const Agent& agent = stage.agents()[senses.target];
  return isStanding(stage, agent) ? &agent : nullptr;
}

const char* Situation::targetName() const {
  return senses.target < 0 ? "anyone" : stage.agents()[senses.target].id.c_str();
}

double Situation::distanceToTarget() const {
  const Agent* other = target();
  return other ? distance(stage.positionOf(self), stage.positionOf(*other)) : infinity;
}

const Agent* Situation::bystander() const {
  const Agent* aimedAt = target();
  if (aimedAt == nullptr) return nullptr;
  const Vec muzzle = stage.positionOf(self);
  const Vec line = stage.positionOf(*aimedAt) - muzzle;
  const Vec heading = unit(line);
  for (const Agent& other : stage.agents()) {
    if (&other == &self || &other == aimedAt || !isStanding(stage, other)) continue;
    const Vec offset = stage.positionOf(other) - muzzle;
    const double along = dot(offset, heading);
    const double radius = other.pose.width / 2;
    if (along > radius && along < length(line) && std::abs(cross(offset, heading)) < radius) return &other;
  }
  return nullptr;
}

bool Situation::hasClearLine() const { return senses.sees && target() != nullptr && bystander() == nullptr; }

bool Situation::mayReach(Cell cell) const {
  // Components see a timed door as it is now, but walkers wait for it to open.
  if (hasTimedDoors(stage)) return true;
  const Cell here = nearestCell(self.plan.nextStop(stage.now()).at);
  // One whose next cell has just been built over is left to the navigator, which turns it back.
  if (!stage.mobilityOf(self).canStand(here)) return here.centre() != stage.positionOf(self);
  return stage.referenceFinder().connected(here, cell, self.abilities);
}

bool isStanding(const Stage& stage, const Agent& agent) {
  return stage.isPresent(agent) && agent.outcome != Outcome::stopped;
}

std::string inCells(double distance) {
  const std::string number = decimal(distance);
  return number + (number == "1" ? " cell" : " cells");
}

}  // namespace headoff
