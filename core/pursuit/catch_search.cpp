#include "pursuit/catch_search.hpp"

#include <algorithm>

namespace headoff {
namespace {

// The least time that the pursuer needs for a cell.
double paceOf(const CatchProblem& problem) { return problem.mobility.grid().cheapestCost() / problem.speed; }

Ordering soonestCatchFirst(const CatchProblem& problem) {
  const Grid& grid = problem.mobility.grid();
  const bool isLarge = grid.width() * grid.height() > 128 * 128;
  return {.costWeight = 0, .bucketWidth = isLarge ? paceOf(problem) / 128 : 0};
}

}  // namespace

// A node's cost is its arrival. The search ends at the first node that cannot beat the best catch.
struct CatchSearch::Space {
  CatchSearch& search;

  [[gnu::always_inline]] double estimate(NodeId node) const { return search.nodes_[node].soonestCatch; }
  [[gnu::always_inline]] bool isGoal(NodeId node) const { return estimate(node) >= search.catchTime() - tie; }

  [[gnu::always_inline]] void expand(Expansion from, auto reach) {
    if (search.nodes_[from.node].isBeaten) return;
    const auto firstNew = static_cast<NodeId>(search.nodes_.size());
    search.timetable_.raise(search.bound_, estimate(from.node));
    search.expanding_ = from.node;
    search.expandNode(from.node);
    search.visited_.push_back(search.nodes_[from.node].cell);
    const auto end = static_cast<NodeId>(search.nodes_.size());
    for (NodeId next = firstNew; next < end; ++next) reach(next, search.nodes_[next].arrival);
  }
};

CatchSearch::CatchSearch(const CatchProblem& problem, int budgetPerNode)
    : budgetPerNode_(budgetPerNode),
      start_(problem.start),
      timetable_(problem.target, problem.start.time, problem.mobility.grid(), paceOf(problem), problem.reach),
      bound_{problem.start.time} {
  search_.reset(soonestCatchFirst(problem));
}

void CatchSearch::addNode(Node node, NodeId& known) {
  const double soonest = node.isDeadEnd ? std::max(bound_.time, timetable_.nextPass(node.cell, node.arrival))
                                        : timetable_.soonestCatch(node.cell.centre(), node.arrival, bound_);
  if (soonest < catchTime()) node.soonestCatch = soonest;
  const auto id = static_cast<NodeId>(nodes_.size());
  node.state = known == noNode ? id : nodes_[known].state;
  if (known != noNode) nodes_[known].isBeaten = true;
  known = id;
  nodes_.push_back(node);
}

bool CatchSearch::advance(Budget& budget) {
  Space space{*this};
  if (!hasBegun_) {
    if (!prepare(budget)) return false;
    hasBegun_ = true;
    timetable_.raise(bound_, start_.time);
    begin(start_);
    search_.addStart(space, 0, nodes_.front().arrival);
  }
  while (!hasEnded_ && budget > 0) {
    Budget oneNode = 1;
    hasEnded_ = search_.advance(space, oneNode) != SearchState::searching;
    budget -= budgetPerNode_ + timetable_.takeWork();
  }
  return hasEnded_;
}

void CatchSearch::tryCatch(NodeId node, const StepChance& step) {
  const Contact contact = timetable_.firstContact(step, catchTime() - tie);
  if (contact.time < infinity) best_ = {contact, node, step};
}

std::vector<Waypoint> CatchSearch::route() const {
  std::vector<Waypoint> route = routeTo(best_.node);
  if (best_.step.duration == 0) return route;
  const double departure = best_.contact.departure;
  if (departure > route.back().time + tie) route.push_back({best_.step.from, departure});
  route.push_back({best_.step.to, route.back().time + best_.step.duration});
  return route;
}

std::shared_ptr<const Terrain> TerrainCache::terrainFor(const Mobility& mobility) {
  const bool suits = terrain_ && &terrain_->grid() == &mobility.grid() &&
                     terrain_->mobility().abilities() == mobility.abilities();
  if (!suits) terrain_ = std::make_shared<Terrain>(mobility.grid(), mobility.abilities(), 1);
  terrain_->refresh();
  return terrain_;
}

}  // namespace headoff
