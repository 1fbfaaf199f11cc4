#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"
#include "space/tile.hpp"

namespace headoff {

// How many walls a diagonal step may brush past: none, one, or two.
enum class Corners { never, one, always };

struct MoveRules {
  int moves = 8;
  Corners corners = Corners::never;
  bool operator==(const MoveRules&) const = default;
};

// A map of tiles. Copies share their cells until one is edited.
class Grid {
 public:
  // `symbols` is row-major. Throws when one of them is not in the legend.
  Grid(int width, int height, std::string symbols, MoveRules rules = {},
       const Legend& legend = standardLegend());

  int width() const { return width_; }
  int height() const { return height_; }
  const MoveRules& rules() const { return rules_; }
  const Legend& legend() const { return *legend_; }
  std::string_view symbols() const { return *symbols_; }

  bool contains(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_; }
  int indexOf(Cell cell) const { return cell.y * width_ + cell.x; }
  Cell cellAt(int index) const { return {index % width_, index / width_}; }

  // The cell must be on the map.
  char symbol(Cell cell) const { return (*symbols_)[indexOf(cell)]; }
  // Outside the map is wall.
  const Tile& tile(Cell cell) const { return (*legend_)[contains(cell) ? symbol(cell) : solid]; }
  // How many cells hold this symbol.
  int count(char symbol) const { return counts_[symbol]; }
  // The lowest cost of any ground on the map, by which heuristics are scaled.
  double cheapestCost() const;
  // The cost of a cell's ground: its tile's, unless setCosts() has given it one.
  double costAt(Cell cell) const {
    return costs_ && contains(cell) ? costs_->cells[indexOf(cell)] : tile(cell).cost;
  }

  // Throws when the cell is off the map or the symbol is not in the legend.
  void set(Cell cell, char symbol);

  struct Costs {
    std::vector<float> cells;
    // Bounds on those that are not under a wall.
    double cheapest = infinity;
    double dearest = 0;
  };
  // Gives each cell a cost, row by row, in place of its tile's; with none, the tiles' hold again. A later
  // set() keeps the cell's cost, unless the new tile has one other than 1. Scenes do not use this.
  void setCosts(std::span<const float> costs);
  // Null unless they have been set.
  const Costs* ownCosts() const { return costs_.get(); }

  // Changes with every edit. Equal stamps mean equal maps, also between copies.
  std::uint64_t stamp() const { return stamp_; }
  // The cells edited since the grid had that stamp, or nothing when it is too old or from another history.
  std::optional<std::vector<Cell>> editsSince(std::uint64_t stamp) const;

  bool operator==(const Grid& other) const;

  // A wall that no legend can redefine: the outside, and cells under a shape or a closed door.
  static constexpr char solid = 1;

 private:
  struct Edit {
    std::uint64_t stampBefore;
    Cell cell;
  };

  void putCost(Cell cell, const Tile& tile);

  int width_;
  int height_;
  MoveRules rules_;
  std::shared_ptr<const Legend> legend_;
  std::shared_ptr<std::string> symbols_;
  std::shared_ptr<Costs> costs_;
  std::array<int, 128> counts_{};
  std::uint64_t stamp_ = 0;
  std::vector<Edit> recentEdits_;
};

// Throws when a map of this size is empty or past a limit. Call it before allocating one.
void checkMapSize(double width, double height, int longestSide, const std::string& field);

// Throws unless the legend has this one-character symbol.
void checkSymbol(const Legend& legend, std::string_view symbol, const std::string& field);

}  // namespace headoff
