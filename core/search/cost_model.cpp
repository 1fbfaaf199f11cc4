#include "search/cost_model.hpp"

#include "search/grid_metric.hpp"

namespace headoff {
namespace {

constexpr double lineTolerance = 1e-9;

// Calls step(cell, next) for each edge or corner that the line crosses, until one answers false.
template <class Step>
bool walkLine(Cell from, Cell to, Step step) {
  const Cell sign = signOf(to - from);
  const int across = std::abs(to.x - from.x);
  const int down = std::abs(to.y - from.y);
  // Positive when the line next leaves by the side of a cell, and zero when by its corner.
  int lead = across - down;
  for (Cell cell = from; cell != to;) {
    const Cell move{lead >= 0 ? sign.x : 0, lead <= 0 ? sign.y : 0};
    lead += (lead <= 0 ? 2 * across : 0) - (lead >= 0 ? 2 * down : 0);
    if (!step(cell, cell + move)) return false;
    cell = cell + move;
  }
  return true;
}

std::vector<Cell> turnsOf(const std::vector<Cell>& stops) {
  std::vector<Cell> turns;
  turns.reserve(stops.size());
  for (const Cell stop : stops) {
    if (turns.size() >= 2) {
      const Cell last = turns.back() - turns[turns.size() - 2];
      const Cell next = stop - turns.back();
      if (last.x * next.y == last.y * next.x) turns.pop_back();
    }
    turns.push_back(stop);
  }
  return turns;
}

// The same sum as that of Mobility's steps, where only the ground counts.
double groundCostAlong(const Grid& grid, const std::vector<Cell>& turns) {
  const float* ownCosts = grid.ownCosts() ? grid.ownCosts()->cells.data() : nullptr;
  const char* symbols = grid.symbols().data();
  const Legend& legend = grid.legend();
  double sum = 0;
  double here = grid.costAt(turns.front());
  for (std::size_t leg = 1; leg < turns.size(); ++leg) {
    const Cell move = signOf(turns[leg] - turns[leg - 1]);
    const double span = move.x != 0 && move.y != 0 ? sqrt2 : 1;
    const int stride = grid.indexOf(move);
    for (int node = grid.indexOf(turns[leg - 1]), end = grid.indexOf(turns[leg]); node != end;) {
      node += stride;
      const double there = ownCosts ? ownCosts[node] : legend[symbols[node]].cost;
      sum += span * ((here + there) / 2);
      here = there;
    }
  }
  return sum;
}

}  // namespace

CostModel::CostModel(const Terrain& terrain, const SearchOptions& options) : terrain_(&terrain) {
  if (!terrain.hasDanger() && options.exposed.empty()) return;
  caution_ = options.caution;
  if (caution_ == 0 || options.exposed.empty()) return;
  exposed_ = BitGrid(terrain.grid().width(), terrain.grid().height());
  for (const Cell cell : options.exposed) {
    if (terrain.grid().contains(cell)) exposed_.set(cell, true);
  }
}

double CostModel::dangerAt(Cell place) const {
  double danger = 0;
  for (int y = place.y; y < place.y + terrain_->mobility().size(); ++y) {
    for (int x = place.x; x < place.x + terrain_->mobility().size(); ++x) {
      if (hasExposure() && exposed_[{x, y}]) return 1;
      danger = std::max(danger, terrain_->grid().tile({x, y}).danger);
    }
  }
  return danger;
}

bool CostModel::isEven(Cell from, Cell to, double rate) const {
  const bool isDiagonal = from.x != to.x && from.y != to.y;
  if (isDiagonal && terrain_->grid().rules().moves == 4) {
    const auto isEvenThrough = [&](Cell side) { return isEven(from, side, rate) && isEven(side, to, rate); };
    return isEvenThrough({to.x, from.y}) && isEvenThrough({from.x, to.y});
  }
  if (!terrain_->rows()[to] || penalty(to) > 0) return false;
  if (terrain_->isUniform())
    return !isDiagonal || (terrain_->legalMoves(from) >> moveTowards(to - from) & 1) != 0;
  return std::abs(terrain_->stepCost(from, to) - rate * (isDiagonal ? sqrt2 : 1)) <= lineTolerance;
}

double CostModel::lineCost(Cell from, Cell to) const {
  const double rate = terrain_->grid().costAt(from);
  const bool onlyWallsMatter = terrain_->isUniform() && !hasPenalties();
  const bool isClear = walkLine(from, to, [&](Cell cell, Cell next) {
    const bool isStraight = cell.x == next.x || cell.y == next.y;
    return onlyWallsMatter && isStraight ? terrain_->rows()[next] : isEven(cell, next, rate);
  });
  return isClear ? rate * distance(from.centre(), to.centre()) : infinity;
}

double CostModel::singleStepCost(Cell from, Cell to) const {
  return signOf(to - from) == to - from ? terrain_->stepCost(from, to) : infinity;
}

double CostModel::legCost(Cell from, Cell to) const {
  const double step = singleStepCost(from, to);
  return step < infinity ? step : lineCost(from, to);
}

void CostModel::describeSteps(const std::vector<Cell>& stops, PathResult& path) const {
  path.waypoints = turnsOf(stops);
  if (terrain_->isUniform() && !hasPenalties()) {
    int straight = 0;
    int diagonal = 0;
    for (std::size_t leg = 1; leg < path.waypoints.size(); ++leg) {
      const Cell offset = path.waypoints[leg] - path.waypoints[leg - 1];
      (offset.x != 0 && offset.y != 0 ? diagonal : straight) +=
          std::max(std::abs(offset.x), std::abs(offset.y));
    }
    path.cost = terrain_->cheapestCost() * (straight + diagonal * sqrt2);
    return;
  }
  if (terrain_->isPlain() && !hasPenalties() && terrain_->mobility().size() == 1) {
    path.cost = groundCostAlong(terrain_->grid(), path.waypoints);
    return;
  }
  const std::vector<Cell> cells = path.cells();
  path.cost = 0;
  for (std::size_t step = 1; step < cells.size(); ++step) {
    path.cost += terrain_->mobility().stepCost(cells[step - 1], cells[step]);
    path.penalty += penalty(cells[step]);
  }
}

void CostModel::addStepsUnder(Cell from, Cell to, std::vector<Cell>& steps) const {
  const std::size_t first = steps.size();
  const double rate = terrain_->grid().costAt(from);
  const bool hasDiagonals = terrain_->grid().rules().moves == 8;
  walkLine(from, to, [&](Cell cell, Cell next) {
    if (!hasDiagonals && cell.x != next.x && cell.y != next.y) steps.push_back({next.x, cell.y});
    if (hasDiagonals && steps.size() > first) {
      // Two straight steps around a corner become one diagonal, where that is legal.
      const Cell before = steps[steps.size() - 2];
      if (signOf(next - before) == next - before && isEven(before, next, rate)) steps.pop_back();
    }
    steps.push_back(next);
    return true;
  });
}

void CostModel::describeLines(const std::vector<Cell>& stops, PathResult& path) const {
  path.waypoints = turnsOf(stops);
  path.steps = {stops.front()};
  path.cost = 0;
  for (std::size_t leg = 1; leg < stops.size(); ++leg) {
    path.cost += legCost(stops[leg - 1], stops[leg]);
    path.penalty += penalty(stops[leg]);
    if (singleStepCost(stops[leg - 1], stops[leg]) < infinity) {
      path.steps.push_back(stops[leg]);
    } else {
      addStepsUnder(stops[leg - 1], stops[leg], path.steps);
    }
  }
}

std::vector<Cell> CostModel::smoothed(std::vector<Cell> stops) const {
  // A stop that one pass must keep may become needless once its neighbours have gone.
  for (std::size_t before = 0; before != stops.size() && stops.size() > 2;) {
    before = stops.size();
    std::vector<Cell> kept{stops[0], stops[1]};
    double lastLeg = legCost(stops[0], stops[1]);
    for (std::size_t next = 2; next < stops.size(); ++next) {
      const double leg = legCost(kept.back(), stops[next]);
      const double shortCut = lineCost(kept[kept.size() - 2], stops[next]);
      const bool skips = shortCut <= lastLeg + leg + lineTolerance;
      if (skips) kept.pop_back();
      kept.push_back(stops[next]);
      lastLeg = skips ? shortCut : leg;
    }
    stops = std::move(kept);
  }
  return stops;
}

}  // namespace headoff
