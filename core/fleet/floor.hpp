#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <unordered_set>

#include "fleet/vertex_table.hpp"
#include "space/mobility.hpp"

namespace headoff::fleet {

// The vertices next to one, and perhaps that one too.
class Neighbours {
 public:
  void add(Vertex vertex) { vertices_[count_++] = vertex; }
  int size() const { return count_; }
  Vertex operator[](int index) const { return vertices_[index]; }
  const Vertex* begin() const { return vertices_.data(); }
  const Vertex* end() const { return vertices_.data() + count_; }

 private:
  std::array<Vertex, 5> vertices_{};
  int count_ = 0;
};

// The straight steps of a grid, as a graph. It is laid out patch by patch as searches reach it, so a few
// agents on a huge map pay only for their surroundings.
class Floor {
 public:
  // Agents may leave a `closed` cell, but never enter one.
  Floor(Grid grid, const Abilities& abilities, std::span<const Cell> closed = {});

  bool canStand(Cell cell) const { return Mobility(grid_, abilities_).canStand(cell); }
  bool canEnter(Cell cell) const;
  // The cell must be on the map.
  Vertex vertexAt(Cell cell);
  Cell cellOf(Vertex vertex) const {
    const int place = static_cast<int>(vertex % patchCells);
    return patches_[vertex / patchCells].corner + Cell{place % patchSide, place / patchSide};
  }

  Neighbours exits(Vertex vertex) { return along(vertex, waysOf(vertex) & allDirections); }
  Neighbours entrances(Vertex vertex) { return along(vertex, waysOf(vertex) >> directions); }
  // Both kinds.
  Neighbours adjoining(Vertex vertex) {
    return along(vertex, (waysOf(vertex) | waysOf(vertex) >> directions) & allDirections);
  }
  bool hasStep(Vertex from, Vertex to);

 private:
  static constexpr int directions = 4;
  static constexpr unsigned allDirections = (1U << directions) - 1;

  struct Patch {
    Cell corner;
    std::array<Vertex, directions> firstBeside{noVertex, noVertex, noVertex, noVertex};
    // A bit for each of moveOffsets that leads out, and above those, one for each that leads in.
    std::array<std::uint8_t, patchCells> ways{};
  };

  unsigned waysOf(Vertex vertex) const { return patches_[vertex / patchCells].ways[vertex % patchCells]; }
  Neighbours along(Vertex vertex, unsigned ways);
  Vertex firstBeside(Vertex vertex, int direction);
  Patch layOut(Cell corner) const;

  Grid grid_;
  Abilities abilities_;
  std::unordered_set<int> closed_;
  std::vector<Patch> patches_;
  std::unordered_map<int, Vertex> firstAtCorner_;
};

}  // namespace headoff::fleet
