#include "tasks/code/cost_flood.hpp"

namespace headoff {

CostFlood::CostFlood(const Mobility& mobility, Cell origin, Way way) : mobility_(mobility), way_(way) {
  search_.reset({.reopens = false});
  if (mobility.canStand(origin)) search_.addStart(*this, mobility.grid().indexOf(origin));
}

bool CostFlood::advance(std::int64_t& budget) {
  return search_.advance(*this, budget) != SearchState::searching;
}

double CostFlood::costAt(Cell cell) const { return search_.costTo(mobility_.grid().indexOf(cell)); }

}  // namespace headoff
