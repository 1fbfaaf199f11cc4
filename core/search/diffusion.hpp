#pragma once

#include <cstdint>
#include <vector>

#include "space/mobility.hpp"

namespace headoff {

// A scent that spreads from a goal. Each sweep pins the goal at 1, and sets every other cell to 0.99 times
// the mean of its four neighbours, counting 0 for one that the unit cannot step to. So in a settled field,
// every scented cell has a legal step to a stronger one. It holds only the part of the map that it has
// reached.
class Diffusion {
 public:
  Diffusion(const Mobility& mobility, Cell goal);

  // What has spread so far stays, and fades over the next sweeps, as it does after an edit to the map.
  void moveGoal(Cell goal);
  // Gives how many cells it worked out.
  std::int64_t sweep(const Mobility& mobility);
  // One sweep in instalments, taking each cell off `cells`. True once done. Neither the map nor the goal may
  // change meanwhile.
  bool advanceSweep(const Mobility& mobility, std::int64_t& cells);

  // 0 off the map.
  double scent(Cell cell) const { return held_.contains(cell) ? scent_[indexOf(cell)] : 0; }
  // The legal step to the strongest neighbour, or `cell` itself when none is stronger.
  Cell uphillFrom(const Mobility& mobility, Cell cell) const;
  // Whether the latest sweep scented a new cell. Scent below 1e-300 counts as none, which ends its spread
  // about 520 cells down a corridor.
  bool spreading() const { return spreading_; }
  // The most memory that it can hold after that many more sweeps.
  std::size_t bytesAfter(int sweeps) const;

 private:
  struct Area {
    Cell first;
    Cell last;

    int width() const { return last.x - first.x + 1; }
    std::size_t cells() const { return static_cast<std::size_t>(width()) * (last.y - first.y + 1); }
    bool contains(Cell cell) const {
      return cell.x >= first.x && cell.x <= last.x && cell.y >= first.y && cell.y <= last.y;
    }
    Area grown(int margin) const { return {first - Cell{margin, margin}, last + Cell{margin, margin}}; }
    Area within(const Area& other) const;
    void include(Cell cell);
  };

  int indexOf(Cell cell) const { return (cell.y - held_.first.y) * held_.width() + cell.x - held_.first.x; }
  Area areaToHold(const Area& swept) const;
  void hold(const Area& area);
  void forgetEditedExits(const Mobility& mobility);
  void beginSweep(const Mobility& mobility);
  void findExits(const Mobility& mobility, Cell first, int count);
  void sweepRow(const Mobility& mobility, int y);

  Area map_;
  Cell goal_;
  std::uint64_t stamp_;
  Area scented_;                 // holds all the scent
  Area held_{{0, 0}, {-1, -1}};  // what the arrays cover
  std::vector<double> scent_;
  std::vector<std::uint8_t> exits_;  // a bit for each legal straight move
  bool spreading_ = true;

  // The sweep under way. Rows are overwritten in place, so the old values of two are kept.
  Area swept_{{0, 0}, {-1, -1}};
  bool knowsAllExits_ = false;
  int rowsSwept_ = 0;
  std::vector<double> oldRow_;
  std::vector<double> oldRowAbove_;
};

}  // namespace headoff
