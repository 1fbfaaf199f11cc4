#include "pursuit/catch_search.hpp"

namespace headoff {

CatchSearch::CatchSearch(const CatchProblem& problem, int budgetPerNode)
    : budgetPerNode_(budgetPerNode),
      timetable_(problem.target, problem.start.time, problem.mobility.grid(),
                 problem.mobility.grid().cheapestCost() / problem.speed),
      bound_(problem.start.time) {}

void CatchSearch::open(int node, Cell cell, double arrival) {
  const double soonest = timetable_.soonestCatch(cell.centre(), arrival, bound_);
  if (soonest < catchTime()) open_.push({soonest, arrival, node});
}

bool CatchSearch::advance(const Traffic& traffic, std::int64_t& budget) {
  for (; !open_.empty() && open_.top().priority < catchTime() - tie; budget -= budgetPerNode_) {
    if (budget <= 0) return false;
    const TimedOpenList::Entry entry = open_.pop();
    bound_ = entry.priority;
    expand(entry.node, traffic);
  }
  return true;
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
