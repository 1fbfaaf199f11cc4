#pragma once

#include "motion/avoidance/avoidance.hpp"

// One step of one of a game's bodies, which has no limit on force. Each gives the disc with its new velocity.
namespace headoff::game {

Disc stepAmongCells(const NeighbourGrid& everyone, int index, Wish wish, const Walls& walls, double seconds);
Disc stepBeside(const NeighbourGrid& everyone, int index, Wish wish, const NearWalls& walls, double seconds);

}  // namespace headoff::game
