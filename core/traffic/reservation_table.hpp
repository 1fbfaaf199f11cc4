#pragma once

#include <cstdint>
#include <vector>

#include "base/limits.hpp"
#include "traffic/cell_lookup.hpp"
#include "traffic/reservation_block.hpp"
#include "traffic/survey.hpp"

namespace headoff {

// Who occupies each cell and when, according to everybody's present plan and the doors' timetables.
// Let all planners share one: only what has changed is entered again.
class ReservationTable {
 public:
  void update(const std::vector<TimedDoor>& doors);
  void update(const std::vector<Mover>& movers);
  // For one of those movers, when the caller knows that no other has changed.
  void update(const Mover& mover, int index);

  // In order of their beginnings, and with those that are over.
  std::span<const Reservation> reservationsOn(Cell cell) const;
  const SurveyTree& surveys() const { return surveys_; }

  static int keyOf(Cell cell) { return (cell.y + 1) * 2 * limits::gridSide + cell.x + 1; }

 private:
  struct Entered {
    std::shared_ptr<const Route> plan;
    int size = 1;
    std::vector<int> blocks;
  };

  void reenter(const Mover& mover, int index);
  void enter(int owner, Entered& mover);
  void reserve(Cell cell, const Reservation& reservation, std::vector<int>& blocks);
  void release(int owner, std::vector<int>& blocks);

  CellLookup indexOfBlock_;
  mutable std::vector<ReservationBlock> blocks_;
  SurveyTree surveys_;
  std::vector<Entered> movers_;
  std::vector<TimedDoor> doors_;
  std::vector<int> doorBlocks_;
};

}  // namespace headoff
