#include "traffic/reservation_table.hpp"

#include <algorithm>

#include "base/sort.hpp"

namespace headoff {
namespace {

// A step, a wait, or parking for ever.
struct HeldBox {
  CellBox box;
  Reservation reservation;
};

std::vector<HeldBox> legsOf(const Route& plan, int size, int owner) {
  const std::vector<Waypoint>& points = plan.waypoints();
  std::vector<HeldBox> legs;
  legs.reserve(points.size());
  for (int i = 1; i < std::ssize(points); ++i) {
    const double period = i > plan.loopStart() ? plan.period() : 0;
    legs.push_back(
        {boxOf(points[i - 1].at, points[i].at, size), {{points[i - 1].time, points[i].time, period}, owner}});
  }
  if (plan.ending() == Ending::vanish || plan.period() > 0) return legs;
  const Waypoint& end = points.back();
  legs.push_back({boxOf(end.at, end.at, size), {{end.time, infinity, 0}, owner}});
  return legs;
}

}  // namespace

void ReservationTable::update(const std::vector<TimedDoor>& doors) {
  if (doors == doors_) return;
  doors_ = doors;
  release(timedDoor, doorBlocks_);
  for (const TimedDoor& door : doors_) {
    const Reservation closed{{-door.offset, door.closedFor - door.offset, door.period()}, timedDoor};
    reserve(door.at, closed, doorBlocks_);
  }
}

void ReservationTable::update(const std::vector<Mover>& movers) {
  const int count = static_cast<int>(movers.size());
  for (int gone = count; gone < std::ssize(movers_); ++gone) release(gone, movers_[gone].blocks);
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
  release(index, entered.blocks);
  entered.plan = mover.plan;
  entered.size = mover.size;
  if (mover.plan) enter(index, entered);
}

void ReservationTable::enter(int owner, Entered& mover) {
  const std::vector<HeldBox> legs = legsOf(*mover.plan, mover.size, owner);
  const auto goesOnInto = [&](std::size_t next, Cell cell) {
    return next < legs.size() && legs[next].box.contains(cell) && legs[next - 1].box.contains(cell) &&
           legs[next].reservation.period == legs[next - 1].reservation.period;
  };
  // A cell that it keeps from one leg to the next has one reservation for both.
  for (std::size_t leg = 0; leg < legs.size(); ++leg) {
    legs[leg].box.forEach([&](Cell cell) {
      if (leg > 0 && goesOnInto(leg, cell)) return;
      Reservation reservation = legs[leg].reservation;
      for (std::size_t next = leg + 1; goesOnInto(next, cell); ++next)
        reservation.to = legs[next].reservation.to;
      reserve(cell, reservation, mover.blocks);
    });
  }
}

void ReservationTable::reserve(Cell cell, const Reservation& reservation, std::vector<int>& blocks) {
  int& index = indexOfBlock_[keyOf(ReservationBlock::blockOf(cell))];
  if (index == CellLookup::none) {
    index = static_cast<int>(blocks_.size());
    blocks_.emplace_back();
  }
  blocks_[index].add(cell, reservation);
  if (blocks.empty() || blocks.back() != index) blocks.push_back(index);
}

void ReservationTable::release(int owner, std::vector<int>& blocks) {
  sortDistinct(blocks);
  for (const int index : blocks) blocks_[index].release(owner);
  blocks.clear();
}

std::span<const Reservation> ReservationTable::reservationsOn(Cell cell) const {
  const int index = indexOfBlock_.find(keyOf(ReservationBlock::blockOf(cell)));
  return index == CellLookup::none ? std::span<const Reservation>() : blocks_[index].on(cell);
}

}  // namespace headoff
