#include "traffic/reservation_table.hpp"

#include <algorithm>

namespace headoff {

void ReservationTable::update(const std::vector<TimedDoor>& doors) {
  if (doors == doors_) return;
  doors_ = doors;
  release(timedDoor, doorCells_);
  for (const TimedDoor& door : doors_) {
    const Reservation closed{-door.offset, door.closedFor - door.offset, door.period(), timedDoor};
    reserve({door.at, door.at}, closed, doorCells_);
  }
}

void ReservationTable::update(const std::vector<Mover>& movers) {
  const int count = static_cast<int>(movers.size());
  for (int gone = count; gone < std::ssize(movers_); ++gone) release(gone, movers_[gone].cells);
  movers_.resize(count);
  for (int index = 0; index < count; ++index) reenter(movers[index], index);
  surveys_.update(movers);
}

void ReservationTable::update(const Mover& mover, int index) {
  reenter(mover, index);
  surveys_.update(mover, index);
}

void ReservationTable::reenter(const Mover& mover, int index) {
  Entered& entered = movers_[index];
  if (entered.plan == mover.plan && entered.size == mover.size) return;
  release(index, entered.cells);
  entered.plan = mover.plan;
  entered.size = mover.size;
  if (mover.plan) enter(index, entered);
}

void ReservationTable::enter(int owner, Entered& mover) {
  const Route& plan = *mover.plan;
  const std::vector<Waypoint>& points = plan.waypoints();
  for (int i = 1; i < std::ssize(points); ++i) {
    const double period = i > plan.loopStart() ? plan.period() : 0;
    const CellBox step = boxOf(points[i - 1].at, points[i].at, mover.size);
    reserve(step, {points[i - 1].time, points[i].time, period, owner}, mover.cells);
  }
  if (plan.ending() == Ending::vanish || plan.period() > 0) return;
  const Waypoint& end = points.back();
  reserve(boxOf(end.at, end.at, mover.size), {end.time, infinity, 0, owner}, mover.cells);
}

void ReservationTable::reserve(const CellBox& box, const Reservation& reservation, std::vector<int>& cells) {
  box.forEach([&](Cell cell) {
    int& place = placeOfCell_[keyOf(cell)];
    if (place == CellLookup::none) {
      place = static_cast<int>(byPlace_.size());
      byPlace_.emplace_back().reserve(4);
    }
    std::vector<Reservation>& known = byPlace_[place];
    const bool beenHere = !known.empty() && known.back().owner == reservation.owner;
    if (beenHere && known.back().to == reservation.from && known.back().period == reservation.period) {
      known.back().to = reservation.to;
      return;
    }
    known.push_back(reservation);
    if (!beenHere) cells.push_back(place);
  });
}

void ReservationTable::release(int owner, std::vector<int>& cells) {
  for (const int place : cells) {
    std::erase_if(byPlace_[place], [owner](const Reservation& each) { return each.owner == owner; });
  }
  cells.clear();
}

const std::vector<Reservation>& ReservationTable::reservationsOn(Cell cell) const {
  static const std::vector<Reservation> none;
  const int place = placeOfCell_.find(keyOf(cell));
  return place == CellLookup::none ? none : byPlace_[place];
}

}  // namespace headoff
