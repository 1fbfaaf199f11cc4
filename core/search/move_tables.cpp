#include "search/move_tables.hpp"

#include <cstdlib>

namespace headoff {
namespace {

// A block of cells, and how its middle was reached.
struct Arrival {
  MoveRules rules;
  unsigned block;
  Cell ahead;

  bool isWall(Cell cell) const { return (block >> placeInBlock(cell) & 1) == 0; }
  bool canStep(Cell from, Cell to) const {
    if (isWall(to) || std::abs(to.x - from.x) > 1 || std::abs(to.y - from.y) > 1) return false;
    if (from.x == to.x || from.y == to.y) return true;
    const int blockedSides = (isWall({from.x, to.y}) ? 1 : 0) + (isWall({to.x, from.y}) ? 1 : 0);
    return rules.moves == 8 && blockedSides <= static_cast<int>(rules.corners);
  }
};

bool isFresh(const Arrival& at, Cell move) { return !at.canStep(Cell{} - at.ahead, move); }

bool isWorthAJump(const Arrival& at, Cell move) {
  const Cell ahead = at.ahead;
  const bool cutsCorners = at.rules.moves == 8 && at.rules.corners != Corners::never;
  if (move == ahead) return true;
  if (ahead.x != 0 && ahead.y != 0) {
    for (const Cell part : {Cell{ahead.x, 0}, Cell{0, ahead.y}}) {
      if (move == part || (cutsCorners && move == ahead - part - part && at.isWall(Cell{} - part)))
        return true;
    }
    return false;
  }
  for (const Cell side : {Cell{ahead.y, ahead.x}, Cell{-ahead.y, -ahead.x}}) {
    if (move != side && move != ahead + side) continue;
    if (cutsCorners) return move != side && at.isWall(side);
    return at.isWall(side - ahead) || (at.rules.moves == 4 && ahead.x != 0);
  }
  return false;
}

struct MoveTables {
  MoveTable fresh{};
  MoveTable jumps{};

  explicit MoveTables(const MoveRules& rules) {
    for (int place = 0; place < 9; ++place) {
      for (unsigned block = 0; block < 512; ++block) {
        const Arrival at{rules, block, {place % 3 - 1, place / 3 - 1}};
        for (int move = 0; move < 8 && !at.isWall({}); ++move) {
          if (!at.canStep({}, moveOffsets[move])) continue;
          if (place == noArrival || isFresh(at, moveOffsets[move])) fresh[place][block] |= 1 << move;
          if (place == noArrival || isWorthAJump(at, moveOffsets[move])) jumps[place][block] |= 1 << move;
        }
      }
    }
  }
};

template <int Moves, Corners Rule>
const MoveTables& tablesOnce() {
  static const MoveTables tables({Moves, Rule});
  return tables;
}

const MoveTables& tablesFor(const MoveRules& rules) {
  if (rules.moves == 4) return tablesOnce<4, Corners::never>();
  if (rules.corners == Corners::never) return tablesOnce<8, Corners::never>();
  return rules.corners == Corners::one ? tablesOnce<8, Corners::one>() : tablesOnce<8, Corners::always>();
}

}  // namespace

const MoveTable& freshMoves(const MoveRules& rules) { return tablesFor(rules).fresh; }
const MoveTable& jumpMoves(const MoveRules& rules) { return tablesFor(rules).jumps; }

}  // namespace headoff
