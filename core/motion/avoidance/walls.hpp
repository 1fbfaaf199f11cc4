#pragma once

#include <array>
#include <optional>

#include "space/mobility.hpp"

namespace headoff {

// The walls beside one disc.
struct NearWalls {
  struct Wall {
    Vec away;          // a unit vector
    double clearance;  // negative where the disc overlaps it
    bool isSolid;      // unlike a ledge or an arrow, which only bars the way across its edge
  };
  static constexpr int most = 8;
  std::array<Wall, most> walls;
  int count = 0;

  auto begin() const { return walls.begin(); }
  auto end() const { return walls.begin() + count; }
  // Of too many, the nearest are kept.
  void add(const Wall& wall);
  // What is left of a short move once it has slid along them. It is never longer.
  Vec allow(Vec move) const;
};

// The cells that a disc cannot enter from where it is.
class Walls {
 public:
  // `painted` is the same map without the obstacles that stand on it.
  explicit Walls(const Mobility& mobility, const Grid* painted = nullptr);

  bool blocks(Cell cell) const { return !grid_->contains(cell) || blocked_[grid_->symbol(cell)]; }
  // Arrows or ledges, which bar a step although one can stand on both sides.
  bool hasOneWays() const { return hasOneWays_; }

  // All that are within half a cell of the disc. None for one whose centre is buried, which walks out.
  NearWalls near(Vec at, double radius) const;
  // Whether a disc can stand there without overlapping a wall.
  bool fits(Vec at, double radius) const;
  // Where a disc ends up after this move, sliding along any wall that it meets.
  Vec slide(Vec from, Vec move, double radius) const { return slide(from, move, radius, near(from, radius)); }
  Vec slide(Vec from, Vec move, double radius, const NearWalls& atStart) const;
  // Whether a disc can go straight there without touching a wall.
  bool isClear(Vec from, Vec to, double radius) const;
  // The free cell nearest to a buried disc, unless that is more than `deepestBurial` away. From under an
  // obstacle, the way there crosses no painted wall.
  std::optional<Cell> wayOut(Vec at) const;

  static constexpr int deepestBurial = 8;

 private:
  bool isInTheOpen(Cell cell) const;
  bool sticksOut(Cell cell, Cell offset) const;
  bool barsStep(Cell here, Cell offset) const;
  bool crossesPaintedWall(Cell from, Cell to) const;
  bool canCross(Cell here, Cell step) const;

  Mobility mobility_;
  const Grid* grid_;
  const Grid* painted_;
  std::array<bool, 128> blocked_{};
  bool hasOneWays_ = false;
};

}  // namespace headoff
