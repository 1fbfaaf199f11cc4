#include "mesh/polyanya.hpp"

namespace headoff::navmesh {

MeshPath Polyanya::find(Vec from, Vec to) {
  begin(from, to);
  Budget budget = unlimitedBudget;
  advance(budget);
  return result();
}

void Polyanya::begin(Vec from, Vec to) {
  const Place start = mesh().locate(from);
  const Place goal = mesh().locate(to);
  from_ = from;
  to_ = to;
  goal_ = goal.at;
  status_ = statusBetween(mesh(), start, goal);
  forget();
  if (status_ != PathStatus::found) return;
  for (const int polygon : goal.polygons) seekIn(polygon);
  if (lines_ && !lines_->isEmpty()) {
    for (const int corner : lastCorners_) isLastCorner_[corner] = 0;
    lastCorners_ = lookout_.cornersFrom(goal);
    for (const int corner : lastCorners_) isLastCorner_[corner] = 1;
  }
  launch(start);
}

MeshPath Polyanya::result() const {
  if (hasFound()) return pathBetween(from_, to_);
  return {.status = status_ == PathStatus::found ? PathStatus::unreachable : status_, .expanded = expanded()};
}

void Polyanya::prepare() {
  if (lines_) return;
  forget();
  lines_.emplace(mesh());
  isLastCorner_.resize(mesh().corners().size());
}

double Polyanya::costOfEnding(int /*polygon*/, const Cone& cone, double rootCost) {
  return cone.holds(goal_) ? rootCost + distance(cone.root, goal_) : infinity;
}

// The shortest way from the root through the interval to the goal, as if there were no walls.
double Polyanya::estimateThrough(const Cone& cone) const {
  const Vec start = mesh().sides()[cone.side].from;
  const Vec along = mesh().endOf(cone.side) - start;
  const double beyond = cross(along, goal_ - start);
  const Vec mirrored = beyond >= 0 ? goal_ : goal_ - leftOf(along) * (2 * beyond / dot(along, along));
  const auto [right, left] = intervalOf(mesh(), cone);
  const Vec toGoal = mirrored - cone.root;
  if (cross(right - cone.root, toGoal) < 0) return distance(cone.root, right) + distance(right, goal_);
  if (cross(left - cone.root, toGoal) > 0) return distance(cone.root, left) + distance(left, goal_);
  return length(toGoal);
}

bool Polyanya::followKnownLines(const Turn& turn) {
  if (!lines_ || lines_->isEmpty()) return false;
  const Corner& corner = mesh().corners()[turn.corner];
  if (isLastCorner_[turn.corner]) offer(goalNode, turn.cost + distance(corner.at, goal_));
  const Limit straightOn{turn.behind, -turnAt(corner, turn.behind)};
  for (const SightLines::Line& line : lines_->from(turn.corner)) {
    const NodeId node = nodeOfCorner(line.corner);
    const double cost = turn.cost + line.length;
    if (cost >= costTo(node)) continue;
    if (straightOn.marginOf(corner.at, mesh().corners()[line.corner].at) >= 0) offer(node, cost);
  }
  return true;
}

}  // namespace headoff::navmesh
