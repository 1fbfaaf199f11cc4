#include "game/grid_ray.hpp"

#include "game/checks.hpp"

namespace headoff::game {
namespace {

// Of the cells that hold a position, which are several on an edge, the one farthest along `step`.
Cell cellTowards(Vec at, Cell step) {
  const auto along = [](double place, int sign) {
    return static_cast<int>(sign > 0 ? std::floor(place + 0.5) : std::ceil(place - 0.5));
  };
  return {along(at.x, step.x), along(at.y, step.y)};
}

// The normal of what stops a ray that leaves `cell` exactly by a corner; zero if nothing does.
Vec normalAtCorner(Cell cell, Cell step, const CellTest& blocks) {
  const bool beside = blocks(cell + Cell{step.x, 0});
  const bool below = blocks(cell + Cell{0, step.y});
  if (!blocks(cell + step) && !(beside && below)) return {};
  return unit(Cell{beside || !below ? -step.x : 0, below || !beside ? -step.y : 0}.centre());
}

// A ray on its way from cell to cell. One that runs along an edge has a lane on each side of it, and needs
// one that stays open.
class CellRay {
 public:
  CellRay(Vec from, Vec to, const CellTest& blocks)
      : blocks_(blocks), from_(from), way_(to - from), step_{way_.x < 0 ? -1 : 1, way_.y < 0 ? -1 : 1} {
    const Cell ahead = cellTowards(from, step_);
    const Cell behind = cellTowards(from, Cell{} - step_);
    otherLane_ = {way_.x == 0 ? ahead.x - behind.x : 0, way_.y == 0 ? ahead.y - behind.y : 0};
    cell_ = ahead - otherLane_;
    // From the face of a wall, it starts on the open side.
    for (const Cell other : {behind, Cell{behind.x, cell_.y}, Cell{cell_.x, behind.y}}) {
      if (openLanes() == 0) cell_ = other;
    }
  }

  std::optional<RayHit> cast() {
    if (openLanes() == 0) return RayHit{from_, {}};
    while (true) {
      const Vec edge = cell_.centre() + step_.centre() / 2;
      const double toSide = way_.x == 0 ? infinity : (edge.x - from_.x) / way_.x;
      const double toEnd = way_.y == 0 ? infinity : (edge.y - from_.y) / way_.y;
      if (toSide >= 1 && toEnd >= 1) return std::nullopt;
      if (const std::optional<RayHit> hit = leaveCell(edge, toSide, toEnd)) return hit;
    }
  }

 private:
  int openLanes() const { return (blocks_(cell_) ? 0 : 1) | (blocks_(cell_ + otherLane_) ? 0 : 2); }

  bool enters(Cell move) {
    const int before = openLanes();
    cell_ = cell_ + move;
    return (before & openLanes()) != 0;
  }

  std::optional<RayHit> leaveCell(Vec edge, double toSide, double toEnd) {
    if (toSide < toEnd) {
      if (enters({step_.x, 0})) return std::nullopt;
      return RayHit{{edge.x, from_.y + way_.y * toSide}, Cell{-step_.x, 0}.centre()};
    }
    if (toEnd < toSide) {
      if (enters({0, step_.y})) return std::nullopt;
      return RayHit{{from_.x + way_.x * toEnd, edge.y}, Cell{0, -step_.y}.centre()};
    }
    const Vec normal = normalAtCorner(cell_, step_, blocks_);
    cell_ = cell_ + step_;
    return normal == Vec{} ? std::nullopt : std::optional(RayHit{edge, normal});
  }

  const CellTest& blocks_;
  Vec from_;
  Vec way_;
  Cell step_;
  Cell otherLane_;
  Cell cell_;
};

}  // namespace

std::optional<RayHit> firstHit(Vec from, Vec to, const CellTest& blocks) {
  return CellRay(from, to, blocks).cast();
}

std::optional<RayHit> raycast(const Grid& grid, Vec from, Vec to) {
  checkVector(from, "from");
  checkVector(to, "to");
  return firstHit(from, to, [&](Cell cell) { return grid.tile(cell).wall; });
}

}  // namespace headoff::game
