#include "tasks/exploring/exploration.hpp"

#include <algorithm>

#include "sim/obstacles.hpp"
#include "tasks/exploring/repair_question.hpp"
#include "tasks/exploring/view.hpp"
#include "tasks/traffic/walk_plan.hpp"
#include "traffic/occupancy.hpp"

namespace headoff {
namespace {

// Keeping a repair for the stepper costs a copy of the known map.
constexpr std::size_t mostCellsKeptForStepping = std::size_t{1} << 20;
constexpr std::size_t mostCellsSearchedAfresh = std::size_t{256} * 256;
constexpr int widestFogDrawn = 512;
constexpr int cellsComparedForANode = 64;

struct ExpandedCells : SearchObserver {
  explicit ExpandedCells(const Grid& map) : grid(map) {}
  void onPop(const NodeValues& popped) override { cells.push_back(grid.cellAt(popped.node)); }

  const Grid& grid;
  std::vector<Cell> cells;
};

bool isInRowOrder(Cell a, Cell b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

// Each cell once, or it would be drawn darker.
Numbers drawnOnce(std::vector<Cell> cells) {
  std::ranges::sort(cells, isInRowOrder);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

}  // namespace

void RepairTotals::addChangeOfPath(const Repair& repair) {
  ++changesOfPath;
  if (afresh && repair.afresh) {
    afresh->fromGoal += repair.afresh->fromGoal;
    afresh->fromWalker += repair.afresh->fromWalker;
  } else {
    afresh.reset();
  }
}

Exploration::Exploration(const Grid& real, Cell start, Cell goal, SearchOptions unit, double sight)
    : planner_(sight < infinity ? KnownMap::blank(real, unit) : KnownMap::whole(real, unit), start, goal),
      unit_(std::move(unit)),
      sight_(sight),
      stampSeen_(real.stamp()) {}

bool Exploration::sees(Cell cell) const {
  return !isInFog() || std::ranges::binary_search(inView_, cell, isInRowOrder);
}

void Exploration::learn(Cell cell, char symbol) {
  if (!map().hasSeen(cell) || symbol == KnownMap::unseen) fog_.reset();
  if (planner_.learn(cell, symbol)) hasNews_ = true;
}

void Exploration::learnUnlessBlocked(const Grid& real, Cell cell) {
  if (map().grid().symbol(cell) != KnownMap::held) learn(cell, real.symbol(cell));
}

Request<> Exploration::learnEdits(const Grid& real) {
  // Whether the grid still lists its edits differs between replays, so both ways go in one order.
  if (auto edits = real.editsSince(std::exchange(stampSeen_, real.stamp()))) {
    std::ranges::sort(*edits, isInRowOrder);
    for (const Cell cell : *edits) learnUnlessBlocked(real, cell);
    co_return {};
  }
  for (int y = 0; y < real.height(); ++y) {
    for (int x = 0; x < real.width(); ++x) learnUnlessBlocked(real, {x, y});
    co_await Spend{1 + real.width() / cellsComparedForANode};
  }
  co_return {};
}

Request<> Exploration::look(const Stage& stage, Cell place) {
  if (place == planner_.start() && revisionSeen_ == stage.revision()) co_return {};
  revisionSeen_ = stage.revision();
  if (place != planner_.start()) {
    planner_.moveTo(place);
    path_.erase(path_.begin(), std::ranges::find(path_, place));
    hasNews_ = hasNews_ || path_.empty();
  }
  // It knows a timed door for what it is, but cannot see through one that is shut.
  const Grid& real = gridWithTimedDoorsOpen(stage);
  if (!isInFog()) co_return co_await learnEdits(real);
  inView_ = co_await cellsInView(stage.grid(), place, unit_.size, sight_);
  for (const Cell cell : inView_) learnUnlessBlocked(real, cell);
  co_return {};
}

void Exploration::block(Cell cell) { learn(cell, KnownMap::held); }

void Exploration::unblock(const Stage& stage, Cell cell) {
  learn(cell, gridWithTimedDoorsOpen(stage).symbol(cell));
}

Request<bool> Exploration::forgetOutdated(const Stage& stage) {
  const Grid& real = gridWithTimedDoorsOpen(stage);
  bool hasForgotten = false;
  for (int y = 0; y < real.height() && isInFog(); ++y) {
    for (int x = 0; x < real.width(); ++x) {
      const Cell cell{x, y};
      const char believed = map().grid().symbol(cell);
      if (believed == real.symbol(cell) || believed == KnownMap::unseen || believed == KnownMap::held)
        continue;
      learn(cell, KnownMap::unseen);
      hasForgotten = true;
    }
    co_await Spend{1 + real.width() / cellsComparedForANode};
  }
  co_return hasForgotten;
}

void Exploration::headFor(Cell goal) {
  planner_ = DStarLite(map(), place(), goal);
  path_.clear();
  hasNews_ = true;
  hasSearched_ = false;
}

Repair Exploration::reviewPath() const {
  Repair review{.isFirstSearch = !hasSearched_, .costBefore = path_.empty() ? infinity : 0};
  // From the goal back, as the planner adds.
  for (std::size_t step = path_.size(); step-- > 1;) {
    const double cost = map().stepCost(path_[step - 1], path_[step]);
    if (cost == infinity) review.shutAt = path_[step];
    review.costBefore += cost;
  }
  return review;
}

Request<std::optional<Repair>> Exploration::repair(const Stage& stage, Agent& self) {
  if (!std::exchange(hasNews_, false)) co_return std::nullopt;
  Repair repair = reviewPath();
  co_await Spend{std::ssize(path_) / 8};
  co_await inInstalments([&](Budget& budget) { return planner_.takeInChanges(budget); });
  const bool isDrawn = isWorthDrawing(stage);
  const bool mayKeep = isDrawn && map().grid().symbols().size() <= mostCellsKeptForStepping;
  if (planner_.needsRepair() && mayKeep) latestRepair_ = keepRepair(planner_);

  const std::int64_t before = planner_.expanded();
  ExpandedCells heard(map().grid());
  SearchObserver* observer = isDrawn ? &heard : nullptr;
  co_await inInstalments([&](Budget& budget) { return planner_.repair(budget, observer); });
  repair.expanded = planner_.expanded() - before;
  if (repair.expanded > 0) Stage::countSearch(self, repair.expanded);
  if (std::exchange(hasSearched_, true)) totals_.expanded += repair.expanded;
  const bool stands = cost() < infinity ? repair.costBefore <= cost() : path_.empty();
  if (!repair.isFirstSearch && stands) co_return std::nullopt;

  path_ = planner_.path();
  repaired_ = isWorthDrawing(stage, heard.cells.size()) ? drawnOnce(std::move(heard.cells)) : Numbers();
  searchedAfresh_ = {};
  if (repair.isFirstSearch) co_return repair;
  if (isExplained(stage) && map().grid().symbols().size() <= mostCellsSearchedAfresh) {
    const FreshSearches fresh = co_await searchAfresh(planner_);
    repair.afresh = fresh.work;
    if (isDrawn) searchedAfresh_ = fresh.expandedFromGoal;
  }
  totals_.addChangeOfPath(repair);
  co_return repair;
}

void Exploration::drawFog(Overlay& overlay) const {
  if (!isInFog()) return;
  if (!fog_) {
    const Grid& grid = map().grid();
    const auto firstOf = [](int middle, int side) {
      return std::clamp(middle - widestFogDrawn / 2, 0, std::max(side - widestFogDrawn, 0));
    };
    const Cell first{firstOf(place().x, grid.width()), firstOf(place().y, grid.height())};
    std::vector<Cell> unseen;
    CellBox{first, first + Cell{widestFogDrawn - 1, widestFogDrawn - 1}}.forEach([&](Cell cell) {
      if (grid.contains(cell) && !map().hasSeen(cell)) unseen.push_back(cell);
    });
    fog_ = unseen;
  }
  overlay.add(Form::cells, Role::fog, "Not yet seen", *fog_);
}

void Exploration::drawWork(Overlay& overlay) const {
  overlay.add(Form::cells, Role::visited, "A search afresh", searchedAfresh_);
  overlay.add(Form::cells, Role::frontier, totals_.changesOfPath > 0 ? "Repaired" : "Expanded", repaired_);
}

}  // namespace headoff
