#pragma once

#include <span>

#include "fleet/problem.hpp"
#include "sim/stage.hpp"
#include "traffic/traffic_view.hpp"

namespace headoff {

// The beat to which a fleet moves.
struct Lockstep {
  double start = 0;
  double beat = 1;  // in seconds

  double timeOf(int step) const { return start + step * beat; }
};

// All that a fleet reckons with besides itself, as it was at one moment.
struct Surroundings {
  // `members` are agents' indices.
  Surroundings(const Stage& stage, std::span<const int> members, const Abilities& shared, Lockstep pace);

  Grid grid;
  Abilities abilities;
  Lockstep lockstep;
  TrafficState traffic;
};

// Those movers and timed doors in whole steps. Planners are expected to give way, and whoever announces
// nothing to stay where it is.
class OtherTraffic final : public fleet::Outsiders {
 public:
  // They must outlive it.
  explicit OtherTraffic(const Surroundings& surroundings);
  OtherTraffic(const OtherTraffic&) = delete;
  OtherTraffic& operator=(const OtherTraffic&) = delete;

  fleet::Steps nextTaken(Cell cell, int step) const override;
  int freeFrom(Cell cell) const override;
  int horizon() const override;

  const TrafficView& view() const { return view_; }
  bool isTaken(Cell cell, int step) const { return nextTaken(cell, step).first <= step; }
  // Where others stand, or will park, for good. The fleet takes those cells for walls from the start.
  const std::vector<Cell>& closed() const { return closed_; }
  // Adds those that loops and timed doors never leave for long enough to pass, and gives them all.
  const std::vector<Cell>& closeBusyCells();
  // Whether one of them may yet walk off.
  bool mayOpen() const { return mayOpen_; }

 private:
  double stepsUntil(double time) const;
  bool isAlwaysTaken(Cell cell) const;

  Lockstep lockstep_;
  ReservationTable table_;
  TrafficView view_;
  std::vector<Cell> closed_;
  bool mayOpen_ = false;
};

}  // namespace headoff
