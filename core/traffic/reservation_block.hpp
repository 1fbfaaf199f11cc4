#pragma once

#include <array>
#include <span>
#include <vector>

#include "base/geometry.hpp"

namespace headoff {

struct TimeSpan {
  double from;
  double to;
};

// A span in which a cell is taken. With a period, that comes again for ever.
struct Hold {
  double from;
  double to;
  double period;

  // Its first turn that ends after that time, if it repeats.
  TimeSpan turnAfter(double time) const;
};

// One mover's hold on one cell.
struct Reservation : Hold {
  int owner;      // a mover's index, or timedDoor
  int place = 0;  // of the cell in its block
};

// The reservations on 4 × 4 cells. They lie together in memory, since a search reads neighbours together.
class ReservationBlock {
 public:
  static Cell blockOf(Cell cell) { return {cell.x >> 2, cell.y >> 2}; }

  void add(Cell cell, Reservation reservation);
  void release(int owner);
  // In order of their beginnings.
  [[gnu::always_inline]] std::span<const Reservation> on(Cell cell) {
    if (!added_.empty()) mergeAdded();
    const int place = placeOf(cell);
    return {sorted_.data() + starts_[place], sorted_.data() + starts_[place + 1]};
  }

 private:
  static constexpr int places = 16;
  static int placeOf(Cell cell) { return (cell.y & 3) * 4 + (cell.x & 3); }

  void mergeAdded();
  void findStarts();

  std::vector<Reservation> sorted_;  // by place, and then by time
  std::vector<Reservation> added_;   // since the last reading
  std::array<int, places + 1> starts_{};
};

}  // namespace headoff
