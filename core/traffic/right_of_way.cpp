#include "traffic/right_of_way.hpp"

#include <algorithm>

#include "base/sort.hpp"

namespace headoff {
namespace {

// One whose task has ended, or who has told nothing, gives way to nobody.
Intent presentIntent(const Mover& mover) {
  return mover.running && mover.intent ? *mover.intent : Intent{.yields = false};
}

std::vector<int> moversCrossed(const ReservationTable& table, const Route& route, int self, int size,
                               double now) {
  std::vector<int> crossed;
  for (const Occupancy& occupancy : occupanciesOf(route, size, now, infinity)) {
    occupancy.box.forEach([&](Cell cell) {
      for (const Reservation& theirs : table.reservationsOn(cell)) {
        if (theirs.from >= occupancy.to) break;
        const double begins = std::max(theirs.from, std::max(occupancy.from, now));
        const double ends = std::min(theirs.to, occupancy.to);
        const bool isAnother = theirs.owner != timedDoor && theirs.owner != self;
        if (ends - begins > timeTolerance && isAnother) crossed.push_back(theirs.owner);
      }
    });
  }
  sortDistinct(crossed);
  return crossed;
}

}  // namespace

bool couldInsist(const TrafficState& traffic, int self) {
  for (int index = 0; index < self && index < std::ssize(traffic.movers); ++index) {
    const Intent theirs = presentIntent(traffic.movers[index]);
    if (theirs.yields && !theirs.insists) return true;
  }
  return false;
}

bool isAnotherStranded(const TrafficState& traffic, int self) {
  for (int index = 0; index < std::ssize(traffic.movers); ++index) {
    if (index != self && presentIntent(traffic.movers[index]).stranded) return true;
  }
  return false;
}

std::vector<int> whoMustGiveWay(const TrafficState& traffic, const ReservationTable& table, int self,
                                const Route& route, const Intent& intent) {
  std::vector<int> crossed = moversCrossed(table, route, self, traffic.movers[self].size, traffic.now);
  const bool respectsOrder = intent.yields && !intent.insists;
  std::erase_if(crossed, [&](int index) {
    const Intent theirs = presentIntent(traffic.movers[index]);
    const bool hasRightOfWay = index < self && respectsOrder;
    return !theirs.yields || theirs.stranded || hasRightOfWay;
  });
  return crossed;
}

}  // namespace headoff
