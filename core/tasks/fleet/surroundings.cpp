#include "tasks/fleet/surroundings.hpp"

#include <algorithm>

#include "sim/obstacles.hpp"
#include "tasks/traffic/movers.hpp"

namespace headoff {
namespace {

// In seconds: more than rounding, and less than a collision.
constexpr double mereBrush = 1e-7;

}  // namespace

Surroundings::Surroundings(const Stage& stage, std::span<const int> members, const Abilities& shared,
                           Lockstep pace)
    : grid(gridWithTimedDoorsOpen(stage)), abilities(shared), lockstep(pace), traffic(trafficOf(stage)) {
  std::vector<bool> isMember(traffic.movers.size());
  for (const int index : members) isMember[index] = true;
  for (std::size_t index = 0; index < traffic.movers.size(); ++index) {
    Mover& mover = traffic.movers[index];
    // A walker does not dodge its pursuers.
    const bool hunts = mover.running && mover.target >= 0 && isMember[mover.target];
    if (isMember[index] || hunts) mover.plan.reset();
  }
}

OtherTraffic::OtherTraffic(const Surroundings& surroundings)
    : lockstep_(surroundings.lockstep),
      view_(surroundings.traffic, table_,
            {Mobility(surroundings.grid, surroundings.abilities), 1 / lockstep_.beat},
            {.unpredictableStay = true, .insists = true}) {
  for (const Mover& mover : surroundings.traffic.movers) {
    if (!mover.plan) continue;
    const bool mayLeave = mover.running && !mover.announced;
    for (const Vec at :
         {mover.plan->nextStop(surroundings.traffic.now).at, mover.plan->waypoints().back().at}) {
      boxOf(at, at, mover.size).forEach([&](Cell cell) {
        const std::optional<Conflict> lasting = view_.lastingReservation(cell);
        if (!lasting || lasting->until < infinity) return;
        closed_.push_back(cell);
        mayOpen_ = mayOpen_ || mayLeave;
      });
    }
  }
}

bool OtherTraffic::isAlwaysTaken(Cell cell) const {
  for (auto step = static_cast<int>(std::max(0.0, stepsUntil(view_.settlesAt()))); step <= horizon();) {
    const fleet::Steps taken = nextTaken(cell, step);
    if (taken.first > step) return false;
    step = taken.last + 1;
  }
  return true;
}

const std::vector<Cell>& OtherTraffic::closeBusyCells() {
  const auto closeIfBusy = [&](Cell cell) {
    if (isAlwaysTaken(cell)) closed_.push_back(cell);
  };
  for (const TimedDoor& door : view_.state().doors) closeIfBusy(door.at);
  for (const Mover& mover : view_.state().movers) {
    if (!mover.plan || mover.plan->period() == 0) continue;
    const double lapStarts = mover.settlesAt();
    for (const Occupancy& step :
         occupanciesOf(*mover.plan, mover.size, lapStarts, lapStarts + mover.plan->period())) {
      step.box.forEach(closeIfBusy);
    }
  }
  return closed_;
}

double OtherTraffic::stepsUntil(double time) const {
  return std::min<double>((time - lockstep_.start) / lockstep_.beat, fleet::never);
}

// To be in a cell after a step is to hold it during that step and the next.
fleet::Steps OtherTraffic::nextTaken(Cell cell, int step) const {
  const Waypoint from{cell.centre(), lockstep_.timeOf(std::max(step - 1, 0)) + mereBrush};
  const std::optional<Conflict> conflict = view_.conflictOf(from, {from.at, infinity});
  if (!conflict) return {};
  const auto first = static_cast<int>(std::floor(stepsUntil(conflict->time + mereBrush)));
  const auto last = static_cast<int>(std::ceil(stepsUntil(conflict->until - mereBrush)));
  return {std::max(first, step), std::max({first, last, step})};
}

int OtherTraffic::freeFrom(Cell cell) const {
  if (view_.lastingReservation(cell)) return fleet::never;
  int step = 0;
  for (fleet::Steps taken = nextTaken(cell, 0); taken.first < fleet::never; taken = nextTaken(cell, step)) {
    step = taken.last + 1;
    if (step >= fleet::never) return fleet::never;
  }
  return step;
}

int OtherTraffic::horizon() const {
  const double laps = view_.horizonFrom(lockstep_.start);
  return 2 + static_cast<int>(std::max(0.0, stepsUntil(laps < infinity ? laps : view_.settlesAt())));
}

}  // namespace headoff
