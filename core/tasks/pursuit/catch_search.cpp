#include "tasks/pursuit/catch_search.hpp"

#include <algorithm>

namespace headoff {

CatchSearch::CatchSearch(const CatchProblem& problem, int budgetPerNode)
    : budgetPerNode_(budgetPerNode),
      timetable_(problem.target, problem.start.time, problem.mobility.grid(),
                 problem.mobility.grid().cheapestCost() / problem.speed),
      bound_{problem.start.time} {
  const Grid& grid = problem.mobility.grid();
  const bool isLarge = grid.width() * grid.height() > 128 * 128;
  open_.clear(isLarge ? grid.cheapestCost() / problem.speed / 128 : 0);
  timetable_.raise(bound_, problem.start.time);
}

void CatchSearch::open(int node, Cell cell, double arrival) {
  push(node, arrival, timetable_.soonestCatch(cell.centre(), arrival, bound_));
}

void CatchSearch::openDeadEnd(int node, Cell cell, double arrival) {
  push(node, arrival, std::max(bound_.time, timetable_.nextPass(cell, arrival)));
}

void CatchSearch::push(int node, double arrival, double soonest) {
  if (soonest >= catchTime()) return;
  opened_.open(node, arrival, noNode);
  open_.push(soonest, arrival, node);
}

bool CatchSearch::advance(const Traffic& traffic, std::int64_t& budget) {
  for (; budget > 0; budget -= budgetPerNode_) {
    const OpenEntry entry = open_.pop(opened_);
    if (entry.node == noNode || entry.priority >= catchTime() - tie) return true;
    timetable_.raise(bound_, entry.priority);
    expand(entry.node, traffic);
  }
  return false;
}

double CatchSearch::finish(const Traffic& traffic) {
  std::int64_t budget = INT64_MAX;
  advance(traffic, budget);
  return catchTime();
}

void CatchSearch::tryCatch(int node, const StepChance& step) {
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

}  // namespace headoff
