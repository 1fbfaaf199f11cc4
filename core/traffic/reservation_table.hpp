#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "traffic/traffic_state.hpp"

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

  // In no particular order, and with reservations that are over.
  const std::vector<Reservation>& reservationsOn(Cell cell) const;

 private:
  struct Entered {
    std::shared_ptr<const Route> plan;
    int size = 1;
    std::vector<int> cells;
  };

  void enter(int owner, Entered& mover);
  void reserve(const CellBox& box, const Reservation& reservation, std::vector<int>& cells);
  void release(int owner, std::vector<int>& cells);

  std::unordered_map<int, std::vector<Reservation>> byCell_;
  std::vector<Entered> movers_;
  std::vector<TimedDoor> doors_;
  std::vector<int> doorCells_;
};

}  // namespace headoff
