#pragma once

#include <memory>
#include <string>
#include <vector>

#include "mind/senses.hpp"
#include "sim/stage.hpp"

namespace headoff {

using PatrolPoints = std::shared_ptr<const std::vector<Cell>>;
PatrolPoints readPatrolPoints(const Value& validatedList);

// What a mind's actions and sentences may look at.
struct Situation {
  const Stage& stage;
  const Agent& self;
  const Senses& senses;
  const PatrolPoints& patrol;  // the agent's own

  // Null when it has none, or that has left or been stopped.
  const Agent* target() const;
  // The target's id, or "anyone".
  const char* targetName() const;
  // Infinity without a target.
  double distanceToTarget() const;
  // Another agent that stands between it and its target, or null.
  const Agent* bystander() const;
  // It sees the target, and nobody stands in the way.
  bool hasClearLine() const;
  // False when it is plain, without a search, that the agent cannot get there.
  bool mayReach(Cell cell) const;
};

// It is on the map, and has been neither caught nor shot down.
bool isStanding(const Stage& stage, const Agent& agent);

// A distance for a sentence: "1 cell", "4.7 cells".
std::string inCells(double distance);

}  // namespace headoff
