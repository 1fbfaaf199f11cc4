#include "space/grid.hpp"

#include <algorithm>
#include <bit>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace headoff {
namespace {

constexpr std::size_t editsRemembered = 4096;

bool isDefined(const Legend& legend, char symbol) {
  return static_cast<unsigned char>(symbol) < legend.size() && legend[symbol].defined;
}

std::string symbolsOf(const Legend& legend) {
  std::string symbols;
  for (char symbol = ' '; symbol <= '~'; ++symbol) {
    if (legend[symbol].defined) symbols += {' ', symbol};
  }
  return symbols;
}

std::shared_ptr<const Legend> withSolid(const Legend& legend) {
  auto tiles = std::make_shared<Legend>(legend);
  (*tiles)[Grid::solid] = standardLegend()['#'];
  return tiles;
}

void addTile(Hasher& hasher, const Tile& tile) {
  hasher.addInteger(tile.wall ? 1 : 0).addNumber(tile.oneWay.x).addNumber(tile.oneWay.y);
  for (const double number : {tile.cost, tile.danger, tile.floor, tile.bottom, tile.top, tile.gap}) {
    hasher.addNumber(number);
  }
  for (const double level : tile.difficulty.levels) hasher.addNumber(level);
}

void widenBounds(Grid::Costs& costs, double cost) {
  costs.cheapest = std::min(costs.cheapest, cost);
  costs.dearest = std::max(costs.dearest, cost);
}

}  // namespace

Grid::Grid(int width, int height, std::string symbols, MoveRules rules, const Legend& legend)
    : width_(width),
      height_(height),
      rules_(rules),
      legend_(withSolid(legend)),
      symbols_(std::make_shared<std::string>(std::move(symbols))) {
  checkMapSize(width, height, limits::gridSide, "map");
  if (symbols_->size() != static_cast<std::size_t>(width) * height) {
    refuse("map", say("is {} by {}, but has {} cells.", width, height, symbols_->size()));
  }
  for (const char& symbol : *symbols_) {
    if (!isDefined(legend, symbol)) {
      const Cell cell = cellAt(static_cast<int>(&symbol - symbols_->data()));
      const bool printable = symbol >= ' ' && symbol <= '~';
      refuse(say("map.rows[{}]", cell.y),
             say("has {} at x = {}, which is not a tile. Use one of{}, or add it to the legend.",
                 printable ? quote({&symbol, 1}) : "a character outside printable ASCII", cell.x,
                 symbolsOf(legend)));
    }
    ++counts_[symbol];
  }
  Hasher hasher;
  hasher.addInteger(width)
      .addInteger(rules.moves)
      .addInteger(static_cast<int>(rules.corners))
      .addText(*symbols_);
  for (const Tile& tile : legend) addTile(hasher, tile);
  stamp_ = hasher.value();
}

double Grid::cheapestCost() const {
  if (costs_ && costs_->cheapest < infinity) return costs_->cheapest;
  double cheapest = infinity;
  for (std::size_t symbol = 0; symbol < counts_.size(); ++symbol) {
    const Tile& tile = (*legend_)[symbol];
    if (counts_[symbol] > 0 && !tile.wall) cheapest = std::min(cheapest, tile.cost);
  }
  return cheapest == infinity ? 1 : cheapest;
}

void Grid::set(Cell cell, char symbol) {
  if (!contains(cell))
    refuse("cell", say("must be from [0, 0] to [{}, {}], not {}.", width_ - 1, height_ - 1, cell));
  if (symbol != solid) checkSymbol(*legend_, {&symbol, 1}, "tile");
  const Tile& tile = (*legend_)[symbol];
  const bool changesCost = costs_ && tile.cost != 1 && costAt(cell) != static_cast<float>(tile.cost);
  if (this->symbol(cell) == symbol && !changesCost) return;
  if (costs_) putCost(cell, tile);
  if (symbols_.use_count() > 1) symbols_ = std::make_shared<std::string>(*symbols_);
  char& stored = (*symbols_)[indexOf(cell)];
  --counts_[stored];
  ++counts_[symbol];
  stored = symbol;
  if (recentEdits_.size() == editsRemembered) {
    recentEdits_.erase(recentEdits_.begin(), recentEdits_.begin() + editsRemembered / 2);
  }
  recentEdits_.push_back({stamp_, cell});
  stamp_ = Hasher().addInteger(stamp_).addInteger(indexOf(cell)).addInteger(symbol).value();
}

void Grid::putCost(Cell cell, const Tile& tile) {
  if (costs_.use_count() > 1) costs_ = std::make_shared<Costs>(*costs_);
  float& cost = costs_->cells[indexOf(cell)];
  if (tile.cost != 1) cost = static_cast<float>(tile.cost);
  if (!tile.wall) widenBounds(*costs_, cost);
}

void Grid::setCosts(std::span<const float> costs) {
  if (!costs.empty() && costs.size() != symbols_->size()) {
    refuse("costs", say("has {} numbers, but the map has {} cells.", costs.size(), symbols_->size()));
  }
  auto own = costs.empty() ? nullptr : std::make_shared<Costs>(Costs{{costs.begin(), costs.end()}});
  Hasher hasher;
  hasher.addInteger(stamp_);
  for (int index = 0; index < costs.size(); ++index) {
    float& cost = own->cells[index];
    const bool isWall = (*legend_)[(*symbols_)[index]].wall;
    // Games mark their walls in both ways.
    if (isWall && (cost == 0 || cost == infinity)) cost = 1;
    const bool isCost = cost >= 0.001F && cost <= 1e6F;
    if (!isCost) {
      refuse("costs", say("must be from 0.001 to 1,000,000, but that of {} is {}. A wall is a tile.",
                          cellAt(index), cost));
    }
    if (!isWall) widenBounds(*own, cost);
    hasher.addInteger(std::bit_cast<std::uint32_t>(cost));
  }
  costs_ = std::move(own);
  stamp_ = hasher.value();
  recentEdits_.clear();
}

std::optional<std::vector<Cell>> Grid::editsSince(std::uint64_t stamp) const {
  std::vector<Cell> cells;
  if (stamp == stamp_) return cells;
  for (std::size_t index = recentEdits_.size(); index-- > 0;) {
    cells.push_back(recentEdits_[index].cell);
    if (recentEdits_[index].stampBefore == stamp) return cells;
  }
  return std::nullopt;
}

bool Grid::operator==(const Grid& other) const {
  const bool haveSameCosts =
      costs_ && other.costs_ ? costs_->cells == other.costs_->cells : costs_ == other.costs_;
  return haveSameCosts && width_ == other.width_ && rules_ == other.rules_ && *legend_ == *other.legend_ &&
         symbols() == other.symbols();
}

void checkMapSize(double width, double height, int longestSide, const std::string& field) {
  if (!(width >= 1 && height >= 1)) refuse(field, "is empty; a map needs at least one cell.");
  if (width > longestSide || height > longestSide) {
    refuseOverLimit(field, say("is {} by {}; the limit is {} cells a side.", width, height, longestSide));
  }
  if (width * height > limits::gridCells) {
    refuseOverLimit(field,
                    say("is {} by {}; the limit is 2^27 ({}) cells.", width, height, limits::gridCells));
  }
}

void checkSymbol(const Legend& legend, std::string_view symbol, const std::string& field) {
  if (symbol.size() != 1 || symbol[0] == Grid::solid || !isDefined(legend, symbol[0])) {
    refuse(field, say("must be one of{}, not {}.", symbolsOf(legend), quote(symbol)));
  }
}

}  // namespace headoff
