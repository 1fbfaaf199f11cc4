#include "search/terrain.hpp"

#include <algorithm>

namespace headoff {
namespace {

BitGrid standableCells(const Grid& grid, const Abilities& abilities) {
  std::array<std::uint8_t, 128> standable{};
  for (std::size_t symbol = 0; symbol < standable.size(); ++symbol) {
    standable[symbol] = entryCost(grid.legend()[symbol], abilities) < infinity ? 1 : 0;
  }
  BitGrid cells(grid.width(), grid.height());
  for (int y = 0; y < grid.height(); ++y) {
    const char* symbols = grid.symbols().data() + grid.indexOf({0, y});
    for (int left = 0; left < grid.width(); left += 64) {
      std::uint64_t word = 0;
      for (int x = std::min(left + 64, grid.width()) - 1; x >= left; --x) {
        word = word << 1 | standable[symbols[x]];
      }
      cells.row(y)[left / 64] = word;
    }
  }
  return cells;
}

// Keeps the cells that have `size` set cells from them downwards, doubling the span with each pass.
void erodeDownwards(BitGrid& cells, int size) {
  for (int span = 1; span < size; span *= 2) {
    const int shift = std::min(span, size - span);
    for (int y = 0; y < cells.height(); ++y) {
      const std::uint64_t* below = cells.row(std::min(y + shift, cells.height()));
      for (int word = 0; word < cells.wordsPerRow(); ++word) cells.row(y)[word] &= below[word];
    }
  }
}

}  // namespace

Terrain::Terrain(const Grid& grid, const Abilities& abilities, int size) : mobility_(grid, abilities, size) {
  rebuild();
}

void Terrain::rebuild() {
  const MoveRules& rules = grid().rules();
  rows_ = standableCells(grid(), mobility_.abilities());
  erodeDownwards(rows_, mobility_.size());
  columns_ = rows_.transposed();
  if (mobility_.size() > 1) {
    erodeDownwards(columns_, mobility_.size());
    rows_ = columns_.transposed();
  }
  components_ = Components(rules.moves == 8 && rules.corners == Corners::always);
  borders_.reset();
  moves_ = &freshMoves(rules);
  classify();
}

void Terrain::classify() {
  stamp_ = grid().stamp();
  isPlain_ = true;
  hasDanger_ = false;
  const Tile* first = nullptr;
  for (int symbol = 0; symbol < 128; ++symbol) {
    const Tile& tile = grid().legend()[symbol];
    if (grid().count(static_cast<char>(symbol)) == 0) continue;
    if (entryCost(tile, mobility_.abilities()) == infinity) continue;
    if (!first) {
      first = &tile;
      cheapest_ = dearest_ = tile.cost;
    }
    cheapest_ = std::min(cheapest_, tile.cost);
    dearest_ = std::max(dearest_, tile.cost);
    isPlain_ &= tile.isOpen() && tile.oneWay == Cell{} && tile.floor == first->floor;
    hasDanger_ |= tile.danger > 0;
  }
  if (first != nullptr && grid().ownCosts() != nullptr) {
    cheapest_ = grid().ownCosts()->cheapest;
    dearest_ = grid().ownCosts()->dearest;
  }
}

template <class Visit>
void Terrain::forEachPlaceOver(Cell cell, Visit visit) const {
  for (int y = std::max(0, cell.y - mobility_.size() + 1); y <= cell.y; ++y) {
    for (int x = std::max(0, cell.x - mobility_.size() + 1); x <= cell.x; ++x) visit(Cell{x, y});
  }
}

void Terrain::put(Cell cell, bool standable) {
  rows_.set(cell, standable);
  columns_.set({cell.y, cell.x}, standable);
}

void Terrain::refresh() {
  if (stamp_ == grid().stamp()) return;
  const auto edits = grid().editsSince(stamp_);
  const double area = static_cast<double>(mobility_.size()) * mobility_.size();
  // Each edit rechecks `area` places of `area` cells.
  if (!edits || (area > 1 && static_cast<double>(edits->size()) * area * area >
                                 static_cast<double>(grid().symbols().size()))) {
    rebuild();
    return;
  }
  for (const Cell edited : *edits) {
    if (borders_) borders_->noteEdit(grid(), edited);
    forEachPlaceOver(edited, [&](Cell place) {
      if (mobility_.canStand(place) == rows_[place]) return;
      put(place, !rows_[place]);
      components_.noteFlip(rows_, place);
    });
  }
  classify();
}

const CostBorders& Terrain::borders() const {
  if (!borders_) borders_.emplace(grid());
  return *borders_;
}

void Terrain::stopAvoiding() {
  for (const Cell place : avoided_) put(place, true);
  avoided_.clear();
}

void Terrain::avoid(const std::vector<Cell>& cells, Cell own) {
  for (const Cell cell : cells) {
    if (!grid().contains(cell)) continue;
    forEachPlaceOver(cell, [&](Cell place) {
      if (place == own || !rows_[place]) return;
      avoided_.push_back(place);
      put(place, false);
    });
  }
}

bool Terrain::isOpen(Cell cell) const {
  // A unit without abilities can stand on open ground and nowhere else.
  return rows_[cell] && Mobility(grid(), {}, mobility_.size()).canStand(cell);
}

double Terrain::stepCost(Cell from, Cell to) const {
  if (!rows_[to]) return infinity;
  if (!avoided_.empty() && from.x != to.x && from.y != to.y) {
    const int blockedSides = (isOpen({from.x, to.y}) ? 0 : 1) + (isOpen({to.x, from.y}) ? 0 : 1);
    if (blockedSides > static_cast<int>(grid().rules().corners)) return infinity;
  }
  return mobility_.stepCost(from, to);
}

}  // namespace headoff
