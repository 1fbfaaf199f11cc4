#include "pursuit/catch_search.hpp"

#include <algorithm>
#include <utility>

namespace headoff {
namespace {

constexpr double tie = 1e-9;
// A node here takes about as long as this many of a plain search.
constexpr int budgetPerNode = 4;

}  // namespace

CatchSearch::CatchSearch(const Mobility& mobility, double speed, Waypoint start, const Route& target)
    : mobility_(mobility),
      speed_(speed),
      timetable_(target, start.time, mobility.grid(), mobility.grid().cheapestCost() / speed),
      nodeAt_(mobility.grid()) {
  reach(nearestCell(start.at), start.time, -1, start.time);
}

void CatchSearch::reach(Cell cell, double arrival, int parent, double bound) {
  int& index = nodeAt_.at(cell);
  if (index >= 0) {
    if (nodes_[index].arrival <= arrival + tie) return;
    nodes_[index].isDone = true;
  }
  index = static_cast<int>(nodes_.size());
  nodes_.push_back({cell, arrival, parent});
  const double soonest = timetable_.soonestCatch(cell.centre(), arrival, bound);
  if (soonest < catchTime()) open_.push({soonest, arrival, index});
}

bool CatchSearch::advance(std::int64_t& budget) {
  while (!open_.empty() && open_.top().priority < catchTime() - tie) {
    if (budget <= 0) return false;
    const TimedOpenList::Entry entry = open_.pop();
    if (std::exchange(nodes_[entry.node].isDone, true)) continue;
    budget -= budgetPerNode;
    expand(entry.node, entry.priority);
  }
  return true;
}

void CatchSearch::expand(int index, double bound) {
  const Node node = nodes_[index];
  const Vec here = node.cell.centre();
  const bool isNearRoute = timetable_.passesNear(node.cell);
  visited_.push_back(node.cell);
  if (isNearRoute) tryCatch(index, {here, here, 0, node.arrival});
  mobility_.forEachStep(node.cell, [&](Cell to, double cost) {
    if (isNearRoute) tryCatch(index, {here, to.centre(), cost / speed_, node.arrival});
    reach(to, node.arrival + cost / speed_, index, bound);
  });
}

void CatchSearch::tryCatch(int index, const StepChance& step) {
  const Contact contact = timetable_.firstContact(step, catchTime() - tie);
  if (contact.time < infinity) best_ = {contact, index, step};
}

std::vector<Waypoint> CatchSearch::route() const {
  std::vector<Waypoint> route;
  for (int index = best_.node; index >= 0; index = nodes_[index].parent) {
    route.push_back({nodes_[index].cell.centre(), nodes_[index].arrival});
  }
  std::ranges::reverse(route);
  if (best_.step.duration > 0) {
    if (best_.contact.departure > route.back().time + tie)
      route.push_back({best_.step.from, best_.contact.departure});
    route.push_back({best_.step.to, route.back().time + best_.step.duration});
  }
  return route;
}

double earliestCatch(const Mobility& mobility, double speed, Waypoint start, const Route& target) {
  CatchSearch search(mobility, speed, start, target);
  std::int64_t budget = INT64_MAX;
  search.advance(budget);
  return search.catchTime();
}

}  // namespace headoff
