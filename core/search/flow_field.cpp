#include "search/flow_field.hpp"

namespace headoff {
namespace {

constexpr std::uint8_t noFlow = moveOffsets.size();

}  // namespace

struct FlowField::ReversedSteps {
  FlowField& field;
  const Mobility& mobility;

  static double estimate(NodeId /*node*/) { return 0; }
  static bool isGoal(NodeId /*node*/) { return false; }

  void expand(Expansion settled, auto reach) {
    const Cell cell = mobility.grid().cellAt(settled.node);
    field.farthest_ = settled.cost;
    for (int move = 0; move < mobility.grid().rules().moves; ++move) {
      const Cell from = cell - moveOffsets[move];
      const double before = field.distance(from);
      if (before <= settled.cost || !mobility.canStand(from)) continue;
      const double through = settled.cost + mobility.stepCost(from, cell);
      if (through > before || through == infinity) continue;
      if (through == before && !winsTie(settled, from)) continue;
      field.distances_[field.indexOf(from)] = through;
      field.moves_[field.indexOf(from)] = static_cast<std::uint8_t>(move);
      reach(field.indexOf(from), through);
    }
  }

  // Of equally good steps, the one to the cell nearest the goal wins, and then the first by rows.
  bool winsTie(Expansion settled, Cell from) const {
    const Cell rival = from + field.direction(from);
    return field.distance(rival) == settled.cost && settled.node < field.indexOf(rival);
  }
};

FlowField::FlowField(const Mobility& mobility, const std::vector<Cell>& goals)
    : width_(mobility.grid().width()),
      height_(mobility.grid().height()),
      stamp_(mobility.grid().stamp()),
      distances_(mobility.grid().symbols().size(), infinity),
      moves_(distances_.size(), noFlow),
      search_(std::make_shared<BestFirst>()) {
  ReversedSteps steps{*this, mobility};
  search_->reset({.reopens = false, .bucketWidth = mobility.grid().cheapestCost() / 64});
  for (const Cell goal : goals) {
    if (!mobility.canStand(goal) || distance(goal) == 0) continue;
    distances_[indexOf(goal)] = 0;
    search_->addStart(steps, indexOf(goal));
  }
}

bool FlowField::advance(const Mobility& mobility, std::int64_t& budget) {
  if (!search_) return true;
  ReversedSteps steps{*this, mobility};
  const SearchState state = search_->advance(steps, budget);
  expanded_ = search_->expanded();
  if (state == SearchState::exhausted) search_.reset();
  return !search_;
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
