#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "search/node_table.hpp"

namespace headoff::prepared {

// Bit i stands for moveOffsets[i].
using MoveSet = std::uint8_t;

// A cell in 32 bits.
using Place = std::uint32_t;
inline Place placeOf(Cell cell) { return cell.y << 16 | cell.x; }
inline Cell cellAt(Place place) { return {static_cast<int>(place & 0xffff), static_cast<int>(place >> 16)}; }

// One end's view of a two-way edge. Costs are those of ground that costs 1.
struct Edge {
  double cost;
  NodeId to : 24;
  std::uint32_t leaves : 8;   // the moves with which it can set out
  std::uint32_t trail : 24;   // where the corners that a shortcut passes are listed; 0 for a link
  std::uint32_t returns : 8;  // the moves with which the other end can set out

  Edge reversed(NodeId from) const { return {cost, from, returns, trail, leaves}; }
};

// A node of the subgoal graph.
struct Corner {
  Place place;
  // For each move out of it, those that a path could have in the other direction and be taut: no way through
  // the cells around is shorter. Most pairs of edges fail this, and need no further look.
  std::array<MoveSet, 8> opposites;

  // The moves that are taut against all of these.
  unsigned opposite(unsigned moves) const {
    unsigned allowed = 0xff;
    for (; moves != 0; moves &= moves - 1) allowed &= opposites[std::countr_zero(moves)];
    return allowed;
  }
};

struct CornerGraph {
  std::vector<Corner> corners;
  std::vector<std::vector<Edge>> edges;  // of each corner
};

}  // namespace headoff::prepared
