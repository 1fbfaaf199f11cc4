#include "mesh/funnel.hpp"

namespace headoff::navmesh {
namespace {

// Mononen's "simple stupid funnel algorithm" (2010). The last portal is the goal.
std::vector<Vec> pullTaut(Vec start, const std::vector<Interval>& portals, std::vector<FunnelStep>* steps) {
  struct Arm {
    Vec tip;
    std::size_t portal;
  };
  std::vector<Vec> points{start};
  Arm right{start, 0};
  Arm left = right;
  for (std::size_t index = 0; index < portals.size(); ++index) {
    const Interval& portal = portals[index];
    // Moves an arm inwards, and is true if that would cross the other.
    const auto crosses = [&](Arm& arm, const Arm& other, Vec tip, double inwards) {
      if (inwards * orientation(points.back(), arm.tip, tip) < 0) return false;
      if (inwards * orientation(points.back(), other.tip, tip) > 0) return true;
      arm = {tip, index};
      return false;
    };
    const bool turnsLeft = crosses(right, left, portal.right, 1);
    const bool hasClosed = turnsLeft || crosses(left, right, portal.left, -1);
    if (hasClosed) {
      const Arm apex = turnsLeft ? left : right;
      points.push_back(apex.tip);
      index = apex.portal;
      right = left = apex;
    }
    if (steps != nullptr) steps->push_back({portal, points.back(), {right.tip, left.tip}, hasClosed});
  }
  return points;
}

}  // namespace

struct FunnelSearch::Space {
  FunnelSearch& search;

  bool isGoal(NodeId polygon) const {
    const std::vector<int>& goals = search.goal_.polygons;
    return std::find(goals.begin(), goals.end(), polygon) != goals.end();
  }
  double estimate(NodeId polygon) const { return distance(search.entryOf(polygon), search.to_); }

  void expand(Expansion from, auto reach) const {
    const Mesh& mesh = search.mesh_;
    const NodeTable& nodes = search.loop_.nodes();
    const Vec here = search.entryOf(from.node);
    for (int index = mesh.polygons()[from.node].firstSide; index < mesh.sidesEnd(from.node); ++index) {
      const Side& side = mesh.sides()[index];
      if (side.twin == none) continue;
      const int next = mesh.sides()[side.twin].polygon;
      const double cost = from.cost + distance(here, (side.from + mesh.endOf(index)) / 2);
      if (cost < nodes.cost(next) && !nodes.isClosed(next)) search.entries_[next] = side.twin;
      reach(next, cost);
    }
  }
};

Vec FunnelSearch::entryOf(int polygon) const {
  const int side = entries_[polygon];
  return side == none ? from_ : (mesh_.sides()[side].from + mesh_.endOf(side)) / 2;
}

MeshPath FunnelSearch::find(Vec from, Vec to) {
  begin(from, to);
  Budget budget = unlimitedBudget;
  advance(budget);
  return result();
}

void FunnelSearch::begin(Vec from, Vec to) {
  from_ = from;
  to_ = to;
  start_ = mesh_.locate(from);
  goal_ = mesh_.locate(to);
  status_ = statusBetween(mesh_, start_, goal_);
  loop_.reset({.reopens = false});
  state_ = SearchState::searching;
  if (status_ != PathStatus::found) return;
  Space space{*this};
  for (const int polygon : start_.polygons) {
    entries_[polygon] = none;
    loop_.addStart(space, polygon);
  }
}

bool FunnelSearch::advance(Budget& budget) {
  Space space{*this};
  if (state_ == SearchState::searching) state_ = loop_.advance(space, budget);
  return state_ != SearchState::searching;
}

MeshPath FunnelSearch::result(std::vector<FunnelStep>* steps) const {
  if (state_ != SearchState::found) return {.status = status_};
  std::vector<Interval> portals;
  for (const NodeId polygon : loop_.pathTo(loop_.goal())) {
    const int side = entries_[polygon];
    if (side != none) portals.push_back({mesh_.endOf(side), mesh_.sides()[side].from});
  }
  portals.push_back({goal_.at, goal_.at});
  std::vector<Vec> points = pullTaut(start_.at, portals, steps);
  points.front() = from_;
  points.push_back(to_);
  MeshPath path = pathThrough(points);
  path.expanded = loop_.expanded();
  return path;
}

}  // namespace headoff::navmesh
