#include "mesh/polyanya.hpp"

namespace headoff::navmesh {

// Walls that hem in the start cost a search little, while those round the goal make it flood all before them.
// A few nodes from each end tell which is the more hemmed in, since its bound rises faster.
MeshPath Polyanya::find(Vec from, Vec to) {
  constexpr Budget trial = 8;
  const auto endsWithin = [&](Budget budget) { return advance(budget); };
  begin(from, to);
  if (endsWithin(trial)) return result();
  const double boundForwards = lowerBound();
  turnRound();
  if (!endsWithin(trial) && lowerBound() <= boundForwards) turnRound();
  endsWithin(unlimitedBudget);
  return result();
}

void Polyanya::begin(Vec from, Vec to) {
  from_ = from;
  to_ = to;
  start_ = mesh().locate(from);
  goal_ = mesh().locate(to);
  status_ = statusBetween(mesh(), start_, goal_);
  isBackwards_ = false;
  expandedBefore_ = 0;
  ++question_;
  setOut();
}

void Polyanya::turnRound() {
  std::swap(from_, to_);
  std::swap(start_, goal_);
  isBackwards_ = !isBackwards_;
  expandedBefore_ += expanded();
  setOut();
}

void Polyanya::setOut() {
  forget();
  if (status_ != PathStatus::found) return;
  for (const int polygon : goal_.polygons) seekIn(polygon);
  launch(start_);
}

MeshPath Polyanya::result() const {
  if (!hasFound()) return {.status = status_ == PathStatus::found ? PathStatus::unreachable : status_};
  MeshPath path = pathBetween(from_, to_);
  path.expanded += expandedBefore_;
  if (isBackwards_) std::ranges::reverse(path.waypoints);
  return path;
}

void Polyanya::prepare() {
  if (lines_) return;
  forget();
  lines_.emplace(mesh());
  for (std::vector<std::int64_t>& questions : sawEndOf_) questions.resize(mesh().corners().size());
}

double Polyanya::costOfEnding(int /*polygon*/, const Cone& cone, double rootCost) {
  return cone.holds(goal_.at) ? rootCost + distance(cone.root, goal_.at) : infinity;
}

// The shortest way from the root through the interval to the goal, as if there were no walls.
double Polyanya::estimateThrough(const Cone& cone) const {
  const Vec start = mesh().sides()[cone.side].from;
  const Vec along = mesh().endOf(cone.side) - start;
  const double beyond = cross(along, goal_.at - start);
  const Vec mirrored = beyond >= 0 ? goal_.at : goal_.at - leftOf(along) * (2 * beyond / dot(along, along));
  const auto [right, left] = intervalOf(mesh(), cone);
  const Vec toGoal = mirrored - cone.root;
  if (cross(right - cone.root, toGoal) < 0) return distance(cone.root, right) + distance(right, goal_.at);
  if (cross(left - cone.root, toGoal) > 0) return distance(cone.root, left) + distance(left, goal_.at);
  return length(toGoal);
}

bool Polyanya::seesGoal(int corner) {
  const int end = isBackwards_ ? 1 : 0;
  if (std::exchange(lookedFromEndOf_[end], question_) != question_) {
    for (const int seen : lookout_.cornersFrom(goal_)) sawEndOf_[end][seen] = question_;
  }
  return sawEndOf_[end][corner] == question_;
}

bool Polyanya::followKnownLines(const Turn& turn) {
  if (!lines_ || lines_->isEmpty()) return false;
  const SightLines& lines = *lines_;
  const Corner* const corners = mesh().corners().data();
  const Corner& corner = corners[turn.corner];
  if (seesGoal(turn.corner)) offer(goalNode, turn.cost + distance(corner.at, goal_.at));
  const double towards = turnAt(corner, turn.behind);
  const Limit straightOn{turn.behind, -towards};
  for (const SightLines::Line& line : lines.from(turn.corner, towards)) {
    if (straightOn.marginOf(corner.at, corners[line.corner].at) < 0) break;
    const double cost = turn.cost + line.length;
    if (improves(line.corner, cost) && line.mayTurnThere) offer(nodeOfCorner(line.corner), cost);
  }
  return true;
}

}  // namespace headoff::navmesh
