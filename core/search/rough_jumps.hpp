#pragma once

#include "search/jump_scan.hpp"

namespace headoff {

// Jump point search on plain terrain whose costs vary, after Carlson and others (2023). Inside a region of
// one cost it jumps as JumpPoints does. Each cell on the region's border is a jump point.
//
// A move is dropped only when another way to its cell is known to be cheaper, or as cheap and to end with a
// straight step in place of a leading one. Some cheapest last step into each cell therefore survives.
class RoughJumps : public JumpSpace<RoughJumps> {
 public:
  // The estimate must be consistent. The loop's costs so far are read, and its observer hears the scans.
  void configure(const Terrain& terrain, const GridGoal& goal, const BestFirst& loop);

 private:
  friend JumpSpace;

  // A cell's half of the cost of a step.
  struct Share {
    double straight;
    double diagonal;
  };
  // Sets of moves, as in a MoveTable.
  struct Choice {
    unsigned moves;
    unsigned beaten;  // straight moves to cells that have a strictly cheaper way
  };

  Share shareOf(NodeId node) const;
  Choice chooseOnBorder(Expansion from, unsigned block, Cell arrival) const;
  const Jump* findJumps(Expansion from);
  Jump* jump(int move, Cell from, double cost, unsigned beaten, Jump* next) const;
  template <int Dx, int Dy>
  Jump* scanToBorder(Cell from, double cost, Jump* next) const;
  template <int Dx, int Dy>
  Jump* sweep(Cell from, double cost, unsigned beaten, Jump* next) const;

  const CostBorders* borders_ = nullptr;
  const NodeTable* nodes_ = nullptr;
  const char* symbols_ = nullptr;
  const float* ownCosts_ = nullptr;
  std::array<Share, 128> shares_{};
  std::array<int, 8> offsets_{};
};

}  // namespace headoff
