#include "search/flow_field.hpp"

#include <algorithm>
#include <functional>

namespace headoff {
namespace {

constexpr std::uint8_t noFlow = moveOffsets.size();

}  // namespace

FlowField::FlowField(const Mobility& mobility, const std::vector<Cell>& goals)
    : width_(mobility.grid().width()),
      height_(mobility.grid().height()),
      stamp_(mobility.grid().stamp()),
      distances_(mobility.grid().symbols().size(), infinity),
      moves_(distances_.size(), noFlow) {
  for (const Cell goal : goals) {
    if (mobility.canStand(goal) && distance(goal) > 0) reach(goal, 0, noFlow);
  }
}

void FlowField::reach(Cell cell, double distance, std::uint8_t move) {
  distances_[indexOf(cell)] = distance;
  moves_[indexOf(cell)] = move;
  open_.emplace_back(distance, indexOf(cell));
  std::push_heap(open_.begin(), open_.end(), std::greater<>());
}

void FlowField::settle(const Mobility& mobility, Cell cell) {
  farthest_ = distance(cell);
  for (int move = 0; move < mobility.grid().rules().moves; ++move) {
    const Cell from = cell - moveOffsets[move];
    if (distance(from) <= farthest_ || !mobility.canStand(from)) continue;
    const double through = farthest_ + mobility.stepCost(from, cell);
    if (through < distance(from)) reach(from, through, move);
  }
}

bool FlowField::advance(const Mobility& mobility, std::int64_t& budget) {
  while (!open_.empty() && budget > 0) {
    std::pop_heap(open_.begin(), open_.end(), std::greater<>());
    const auto [distance, index] = open_.back();
    open_.pop_back();
    if (distance > distances_[index]) continue;
    settle(mobility, mobility.grid().cellAt(index));
    ++expanded_;
    --budget;
  }
  return open_.empty();
}

Cell FlowField::direction(Cell cell) const {
  return contains(cell) && moves_[indexOf(cell)] != noFlow ? moveOffsets[moves_[indexOf(cell)]] : Cell{};
}

std::vector<Cell> FlowField::pathFrom(Cell cell) const {
  if (distance(cell) == infinity) return {};
  std::vector<Cell> cells{cell};
  while (direction(cells.back()) != Cell{}) cells.push_back(cells.back() + direction(cells.back()));
  return cells;
}

FlowField flowFieldTo(const Mobility& mobility, Cell goal) {
  FlowField field(mobility, {goal});
  std::int64_t budget = INT64_MAX;
  field.advance(mobility, budget);
  return field;
}

}  // namespace headoff
