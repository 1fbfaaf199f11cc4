#pragma once

#include <cstdint>
#include <vector>

#include "base/limits.hpp"
#include "traffic/cell_lookup.hpp"
#include "traffic/survey.hpp"

namespace headoff {

// One cell reserved for a while. With a period, that comes again for ever.
struct Reservation {
  double from;
  double to;
  double period;
  int owner;  // a mover's index, or timedDoor
};

// Who occupies each cell and when, according to everybody's present plan and the doors' timetables.
// Let all planners share one: only what has changed is entered again.
class ReservationTable {
 public:
  void update(const std::vector<TimedDoor>& doors);
  void update(const std::vector<Mover>& movers);
  // For one of those movers, when the caller knows that no other has changed.
  void update(const Mover& mover, int index);

  // In no particular order, and with reservations that are over.
  const std::vector<Reservation>& reservationsOn(Cell cell) const;
  const SurveyTree& surveys() const { return surveys_; }

  static int keyOf(Cell cell) { return (cell.y + 1) * 2 * limits::gridSide + cell.x + 1; }

 private:
  struct Entered {
    std::shared_ptr<const Route> plan;
    int size = 1;
    std::vector<int> cells;
  };

  void reenter(const Mover& mover, int index);
  void enter(int owner, Entered& mover);
  void reserve(const CellBox& box, const Reservation& reservation, std::vector<int>& cells);
  void release(int owner, std::vector<int>& cells);

  CellLookup placeOfCell_;
  std::vector<std::vector<Reservation>> byPlace_;
  SurveyTree surveys_;
  std::vector<Entered> movers_;
  std::vector<TimedDoor> doors_;
  std::vector<int> doorCells_;
};

}  // namespace headoff
