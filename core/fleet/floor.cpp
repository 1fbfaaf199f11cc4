#include "fleet/floor.hpp"

#include <algorithm>

namespace headoff::fleet {

Floor::Floor(Grid grid, const Abilities& abilities, std::span<const Cell> closed)
    : grid_(std::move(grid)), abilities_(abilities) {
  for (const Cell cell : closed) {
    if (grid_.contains(cell)) closed_.insert(grid_.indexOf(cell));
  }
}

bool Floor::canEnter(Cell cell) const { return canStand(cell) && !closed_.contains(grid_.indexOf(cell)); }

Vertex Floor::vertexAt(Cell cell) {
  const Cell within{cell.x % patchSide, cell.y % patchSide};
  const Cell corner = cell - within;
  const auto next = static_cast<Vertex>(patches_.size() * patchCells);
  const auto [first, isNew] = firstAtCorner_.try_emplace(grid_.indexOf(corner), next);
  if (isNew) patches_.push_back(layOut(corner));
  return first->second + within.y * patchSide + within.x;
}

bool Floor::hasStep(Vertex from, Vertex to) {
  const Neighbours onward = exits(from);
  return std::ranges::find(onward, to) != onward.end();
}

Floor::Patch Floor::layOut(Cell corner) const {
  const Mobility mobility(grid_, abilities_);
  Patch patch{corner};
  for (int place = 0; place < patchSide * patchSide; ++place) {
    const Cell cell = corner + Cell{place % patchSide, place / patchSide};
    if (!canStand(cell)) continue;
    const bool isOpen = canEnter(cell);
    for (int direction = 0; direction < directions; ++direction) {
      const Cell beside = cell + moveOffsets[direction];
      if (!canStand(beside)) continue;
      if (canEnter(beside) && mobility.canStep(cell, beside)) patch.ways[place] |= 1U << direction;
      if (isOpen && mobility.canStep(beside, cell)) patch.ways[place] |= 1U << (directions + direction);
    }
  }
  return patch;
}

Neighbours Floor::along(Vertex vertex, unsigned ways) {
  constexpr int last = patchSide - 1;
  const int x = vertex & last;
  const int y = static_cast<int>(vertex % patchCells) / patchSide;
  Neighbours found;
  if ((ways & 1U) != 0) found.add(x < last ? vertex + 1 : firstBeside(vertex, 0) + y * patchSide);
  if ((ways & 2U) != 0) found.add(y < last ? vertex + patchSide : firstBeside(vertex, 1) + x);
  if ((ways & 4U) != 0) found.add(x > 0 ? vertex - 1 : firstBeside(vertex, 2) + y * patchSide + last);
  if ((ways & 8U) != 0) found.add(y > 0 ? vertex - patchSide : firstBeside(vertex, 3) + last * patchSide + x);
  return found;
}

Vertex Floor::firstBeside(Vertex vertex, int direction) {
  const std::size_t patch = vertex / patchCells;
  if (patches_[patch].firstBeside[direction] == noVertex) {
    const Cell offset = moveOffsets[direction];
    const Vertex first = vertexAt(patches_[patch].corner + Cell{offset.x * patchSide, offset.y * patchSide});
    patches_[patch].firstBeside[direction] = first;
  }
  return patches_[patch].firstBeside[direction];
}

}  // namespace headoff::fleet
