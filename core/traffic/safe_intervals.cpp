// What a timed search asks of a TrafficView, for every state.
#include <algorithm>
#include <array>

#include "traffic/traffic_view.hpp"

namespace headoff {

// Follows the holds on up to three places forward in time.
class TrafficView::Watch {
 public:
  [[gnu::always_inline]] void add(const Hold* holds) {
    const Hold* once = holds;
    while (once->period > 0) ++once;
    places_[count_++] = {holds, once};
  }

  // From `time` on, the first span at least that long in which all of them are free. There is none when it
  // would begin after `latest`.
  [[gnu::always_inline]] TimeSpan firstFreeSpan(double time, double duration, double latest) {
    while (time <= latest + timeTolerance && time < infinity) {
      Clearance clearance{time, infinity};
      for (int index = 0; index < count_; ++index) places_[index].look(time, duration, clearance);
      if (clearance.clearAt == time) return {time, clearance.takenAt};
      time = clearance.clearAt;
    }
    return {infinity, infinity};
  }

  // How long the first place stays free from that time on.
  [[gnu::always_inline]] double safeUntil(double time) const {
    Clearance clearance{time, infinity};
    Place(places_[0]).look(time, 0, clearance);
    return clearance.clearAt == time ? clearance.takenAt : time;
  }

 private:
  struct Clearance {
    double clearAt;  // when the holds in the way end
    double takenAt;  // when the next begins
  };

  struct Place {
    const Hold* repeating;
    const Hold* next;  // the first of the others that is not over

    [[gnu::always_inline]] void look(double time, double duration, Clearance& clearance) {
      const double begins = time + timeTolerance;
      const double ends = time + duration - timeTolerance;
      for (const Hold* hold = repeating; hold->period > 0; ++hold) {
        const TimeSpan turn = hold->turnAfter(time);
        if (turn.to > begins) meets(turn, ends, clearance);
      }
      while (next->to <= begins) ++next;
      const Hold* hold = next;
      while (hold->to <= begins || meets({hold->from, hold->to}, ends, clearance)) ++hold;
    }

    [[gnu::always_inline]] static bool meets(TimeSpan span, double ends, Clearance& clearance) {
      if (span.from < clearance.takenAt) clearance.takenAt = span.from;
      if (span.from < ends && span.to > clearance.clearAt) clearance.clearAt = span.to;
      return span.from < ends;
    }
  };

  std::array<Place, 3> places_;
  int count_ = 0;
};

void TrafficView::addHolds(Cell cell, TimeSpan window, std::vector<Hold>& holds) const {
  const std::size_t first = holds.size();
  const auto rankOf = [](const Hold& hold) { return hold.period > 0 ? -infinity : hold.from; };
  const int size = mobility().size();
  for (int index = 0; index < size * size; ++index) {
    const Cell part = size == 1 ? cell : cell + Cell{index % size, index / size};
    for (const Reservation& reservation : table_->reservationsOn(part)) {
      if (!isNear(reservation, window)) continue;
      Hold hold = static_cast<const Hold&>(reservation);
      if (predictionFor(reservation.owner) != Prediction::wholePlan) {
        const TimeSpan span = spanAfter(reservation, part, window.from);
        if (span.from == infinity) continue;
        hold = {span.from, span.to, 0};
      }
      std::size_t place = holds.size();
      holds.push_back(hold);
      for (; place > first && rankOf(holds[place - 1]) > rankOf(hold); --place)
        holds[place] = holds[place - 1];
      holds[place] = hold;
    }
  }
}

int TrafficView::gatherHolds(Cell cell) const {
  const auto first = static_cast<int>(holds_.size());
  addHolds(cell, {-infinity, infinity}, holds_);
  holds_.push_back({infinity, infinity, 0});
  return firstHoldOn_[ReservationTable::keyOf(cell)] = first;
}

[[gnu::always_inline]] inline int TrafficView::holdsOn(Cell cell) const {
  const int first = firstHoldOn_.find(ReservationTable::keyOf(cell));
  return first != CellLookup::none ? first : gatherHolds(cell);
}

// Where the step ends, and the sides of a diagonal. A state's own interval speaks for where it begins.
[[gnu::always_inline]] inline TrafficView::Watch TrafficView::watchStep(Cell from, Cell to) const {
  const bool isDiagonal = from.x != to.x && from.y != to.y;
  // Gathering moves the lists, so all are found before any is read.
  const int end = holdsOn(to);
  const int side = isDiagonal ? holdsOn({from.x, to.y}) : end;
  const int otherSide = isDiagonal ? holdsOn({to.x, from.y}) : end;
  Watch watch;
  watch.add(&holds_[end]);
  if (!isDiagonal) return watch;
  watch.add(&holds_[side]);
  watch.add(&holds_[otherSide]);
  return watch;
}

SafeState TrafficView::stateAt(Cell cell, double time) const {
  return {cell, time, watchStep(cell, cell).safeUntil(time)};
}

void TrafficView::addSafeSteps(const SafeState& from, std::vector<SafeStep>& steps) const {
  mobility().forEachStep(from.cell, [&](Cell to, double cost) { addSafeSteps(from, to, cost, steps); });
}

void TrafficView::addSafeSteps(const SafeState& from, Cell to, double cost,
                               std::vector<SafeStep>& steps) const {
  if (hasTolls_)
    cost += tollOf({from.cell.centre(), from.arrival}, {to.centre(), from.arrival + cost / speed()}).cost;
  const double duration = cost / speed();
  const double latest = std::min(from.safeUntil - duration, horizonFrom(from.arrival));
  Watch watch = watchStep(from.cell, to);
  for (double time = from.arrival;;) {
    const TimeSpan free = watch.firstFreeSpan(time, duration, latest);
    if (free.from == infinity) return;
    const double arrival = free.from + duration;
    const double ends = std::min(free.to, from.safeUntil);
    steps.push_back(
        {{to, arrival, watch.safeUntil(arrival)}, free.from, std::max(free.from, ends - duration)});
    time = std::max(ends, free.from + timeTolerance);
  }
}

}  // namespace headoff
