#pragma once

#include <array>
#include <cstdint>

#include "space/mobility.hpp"

namespace headoff {

// A cell's place in a three by three block, as BitGrid::around() numbers them.
constexpr int placeInBlock(Cell offset) { return 4 + 3 * offset.y + offset.x; }

// Sets of moves on plain terrain, in which bit i stands for moveOffsets[i]. They are listed by the
// placeInBlock() of the move that led to the cell, and then by the block of free cells around it.
// With no such move, a set holds every legal move.
using MoveTable = std::array<std::array<std::uint8_t, 512>, 9>;
constexpr int noArrival = placeInBlock({});

// Leaves out the cells that the parent has offered a single step, which on even ground is cheaper.
const MoveTable& freshMoves(const MoveRules& rules);
// The natural and the forced moves of jump point search.
const MoveTable& jumpMoves(const MoveRules& rules);

}  // namespace headoff
