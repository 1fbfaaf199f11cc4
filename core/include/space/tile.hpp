#pragma once

#include <array>

#include "base/geometry.hpp"

namespace headoff {

// The ways past a passable obstacle.
enum class Mode { jump, crawl, fly, squeeze };
constexpr std::array<const char*, 4> modeNames{"jump", "crawl", "fly", "squeeze"};

// A level for each mode: a unit's abilities, or an obstacle's difficulties.
struct ModeLevels {
  static constexpr double absent = -1;
  std::array<double, 4> levels{absent, absent, absent, absent};

  bool operator==(const ModeLevels&) const = default;
  double operator[](Mode mode) const { return levels[static_cast<int>(mode)]; }
  bool has(Mode mode) const { return (*this)[mode] != absent; }
  bool any() const {
    return levels[0] != absent || levels[1] != absent || levels[2] != absent || levels[3] != absent;
  }
};
using Abilities = ModeLevels;

// The height of a wall, and of the top of a beam.
constexpr double ceiling = 100;

struct Tile {
  bool defined = false;
  bool wall = false;
  double cost = 1;
  double danger = 0;      // 0 to 1; tactical searches avoid it, but it takes no time
  Cell oneWay;            // no step onto or off the tile may go against this arrow; zero for none
  ModeLevels difficulty;  // with any, the tile is a passable obstacle

  // Geometry, which is all that a probe can sense.
  double floor = 0;   // the height of the ground: negative in a pit
  double bottom = 0;  // the solid part spans these heights above the ground; none when they are equal
  double top = 0;
  double gap = 0;  // the width of a slit through the middle of the solid part, along both axes

  bool operator==(const Tile&) const = default;
  // Ground that anyone can stand on. Only this counts as free beside a diagonal step.
  bool isOpen() const { return !wall && !difficulty.any(); }
};

// What entering the tile adds to a step's cost: 0 for open ground, infinity where this unit cannot go.
double entryCost(const Tile& tile, const Abilities& abilities);

// Tiles by their ASCII symbol.
using Legend = std::array<Tile, 128>;
const Legend& standardLegend();

}  // namespace headoff
