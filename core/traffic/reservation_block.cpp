#include "traffic/reservation_block.hpp"

#include <numeric>

#include "base/sort.hpp"
#include "traffic/occupancy.hpp"

namespace headoff {
namespace {

struct ByPlaceAndTime {
  [[gnu::always_inline]] bool operator()(const Reservation& a, const Reservation& b) const {
    if (a.place != b.place) return a.place < b.place;
    if (a.from != b.from) return a.from < b.from;
    if (a.owner != b.owner) return a.owner < b.owner;
    return a.to != b.to ? a.to < b.to : a.period < b.period;
  }
};

}  // namespace

TimeSpan Hold::turnAfter(double time) const {
  if (period == 0 || to > time + timeTolerance) return {from, to};
  const double laps = std::floor((time + 2 * timeTolerance - to) / period) + 1;
  const double shift = laps * period;
  return {from + shift, to + shift};
}

void ReservationBlock::add(Cell cell, Reservation reservation) {
  reservation.place = placeOf(cell);
  added_.push_back(reservation);
}

void ReservationBlock::release(int owner) {
  const auto isOwned = [owner](const Reservation& each) { return each.owner == owner; };
  std::erase_if(added_, isOwned);
  if (std::erase_if(sorted_, isOwned) > 0) findStarts();
}

void ReservationBlock::mergeAdded() {
  sortAll(added_, ByPlaceAndTime{});
  std::size_t old = sorted_.size();
  sorted_.resize(old + added_.size());
  for (std::size_t next = sorted_.size(); !added_.empty();) {
    if (old > 0 && ByPlaceAndTime{}(added_.back(), sorted_[old - 1])) {
      sorted_[--next] = sorted_[--old];
    } else {
      sorted_[--next] = added_.back();
      added_.pop_back();
    }
  }
  findStarts();
}

void ReservationBlock::findStarts() {
  starts_ = {};
  for (const Reservation& reservation : sorted_) ++starts_[reservation.place + 1];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
}

}  // namespace headoff
