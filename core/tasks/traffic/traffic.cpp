#include "tasks/traffic/traffic.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "tasks/traffic/doors.hpp"
#include "tasks/traffic/right_of_way.hpp"

namespace headoff {
namespace {

// How long someone who has announced nothing is expected to stay where they stop.
constexpr double lingerSeconds = 0.5;

bool overlapNow(Vec a, int sizeA, Vec b, int sizeB) {
  constexpr double slack = 1e-6;
  const Vec gap = b - a;
  return gap.x < sizeA - slack && -gap.x < sizeB - slack && gap.y < sizeA - slack && -gap.y < sizeB - slack;
}

bool comesFirst(const Conflict& a, const std::optional<Conflict>& b) {
  return !b || a.time < b->time || (a.time == b->time && a.holder < b->holder);
}

}  // namespace

Traffic::Traffic(const Stage& stage, const Agent& self, const Outlook& outlook)
    : stage_(&stage),
      self_(&self),
      outlook_(outlook),
      mobility_(gridWithTimedDoorsOpen(stage), self.abilities, outlook.size),
      table_(&stage.scratch<ReservationTable>()) {
  table_->updateDoors(stage);
  if (!outlook.onlyDoors) {
    table_->updateWalkers(stage);
    regards_.assign(stage.agents().size(), Regard::unknown);
  }
  survey();
}

void Traffic::survey() {
  double shortest = infinity;
  double longest = 0;
  const auto notice = [&](double period) {
    isEmpty_ = false;
    if (period == 0) return;
    shortest = std::min(shortest, period);
    longest = std::max(longest, period);
  };
  for (const Door& door : readDoors(stage_->data("doors"))) {
    if (door.isTimed()) notice(door.period());
  }
  hasTimetables_ = !isEmpty_;
  settlesAt_ = stage_->now() + lingerSeconds;
  for (int index = 0; index < static_cast<int>(regards_.size()); ++index) {
    const ReservationTable::Walker& walker = table_->walkers()[index];
    if (walker.kind == ReservationTable::Kind::absent || index == self_->index || index == outlook_.target)
      continue;
    notice(walker.period);
    settlesAt_ = std::max(settlesAt_, walker.settlesAt);
    if (walker.kind == ReservationTable::Kind::scripted) {
      hasTimetables_ = hasTimetables_ || stage_->agents()[index].announced;
    }
    if (walker.kind == ReservationTable::Kind::other) strangersVersion_ += walker.planVersion + 1;
  }
  // Loops of one length repeat together. Unequal ones drift, and may open a way only after many laps.
  if (longest > 0) patience_ = longest * (longest - shortest < 1e-6 ? 4 : 32);
}

double Traffic::horizonFrom(double time) const { return std::max(time, settlesAt_) + patience_; }

Traffic::Regard Traffic::regardOf(int holder) const {
  if (holder == timedDoor) return Regard::wholePlan;
  if (outlook_.onlyDoors) return Regard::ignored;
  if (regards_[holder] == Regard::unknown) regards_[holder] = judge(stage_->agents()[holder]);
  return regards_[holder];
}

Traffic::Regard Traffic::judge(const Agent& other) const {
  if (other.index == self_->index || other.index == outlook_.target || areHunterAndQuarry(other, *self_)) {
    return Regard::ignored;
  }
  const ReservationTable::Walker& walker = table_->walkers()[other.index];
  if (other.announced && other.running()) return Regard::wholePlan;
  // Two that were put down on one another could never part if each waited for the other.
  if (overlapNow(stage_->positionOf(*self_), outlook_.size, stage_->positionOf(other), walker.size)) {
    return Regard::ignored;
  }
  if (walker.kind == ReservationTable::Kind::scripted) return Regard::wholePlan;

  const Intent* intent = rightOfWay(*stage_).intentOf(other);
  if (intent == nullptr && walker.kind == ReservationTable::Kind::goer) return Regard::presentStep;
  const bool stays = intent != nullptr && intent->stays;
  const bool underWay = stage_->now() < walker.settlesAt;
  if (!stays && (!underWay || (intent == nullptr && !walker.plansAhead))) return Regard::standing;
  const bool goesFirst = intent == nullptr || intent->insists || !intent->yields ||
                         (other.index < self_->index && !outlook_.insists);
  if (!goesFirst) return Regard::presentStep;
  return stays ? Regard::wholePlan : Regard::untilItEnds;
}

// The hold's first turn that ends after `time`, as this agent reckons it; or a span at infinity.
Traffic::Span Traffic::spanAfter(const Hold& hold, Cell cell, double time) const {
  constexpr Span never{infinity, infinity};
  const Regard regard = regardOf(hold.holder);
  if (regard == Regard::ignored) return never;
  Span span{hold.from, hold.to};
  if (regard == Regard::wholePlan) {
    if (hold.period > 0 && hold.to <= time + timeTolerance) {
      const double shift = (std::floor((time + 2 * timeTolerance - hold.to) / hold.period) + 1) * hold.period;
      span = {hold.from + shift, hold.to + shift};
    }
  } else if (regard == Regard::untilItEnds) {
    span.to = std::min(span.to, table_->walkers()[hold.holder].settlesAt + lingerSeconds);
  } else {
    const Agent& other = stage_->agents()[hold.holder];
    const int size = table_->walkers()[hold.holder].size;
    const Waypoint stop = other.plan.nextStop(stage_->now());
    if (!boxOf(stage_->positionOf(other), stop.at, size).contains(cell)) return never;
    span = {stage_->now(), stop.time};
    if (boxOf(stop.at, stop.at, size).contains(cell)) {
      const double soonestClear = mobility_.grid().cheapestCost() / other.speed;
      const double linger = outlook_.strangersStay ? infinity : std::max(soonestClear, lingerSeconds);
      span.to += regard == Regard::presentStep ? soonestClear : linger;
    }
  }
  return span.to > time + timeTolerance ? span : never;
}

// From `time` on, the first span at least that long in which nobody holds the box. It may begin after
// `latest` only to say that there is none.
Traffic::Span Traffic::firstFreeSpan(const CellBox& box, double time, double duration, double latest) const {
  while (time <= latest + timeTolerance && time < infinity) {
    double clearAt = time;
    double nextHold = infinity;
    box.forEach([&](Cell cell) {
      for (const Hold& hold : table_->holdsOn(cell)) {
        const Span span = spanAfter(hold, cell, time);
        nextHold = std::min(nextHold, span.from);
        if (span.from < time + duration - timeTolerance) clearAt = std::max(clearAt, span.to);
      }
    });
    if (clearAt == time) return {time, nextHold};
    time = clearAt;
  }
  return {infinity, infinity};
}

SafeState Traffic::stateAt(Cell cell, double time) const {
  const Span free = firstFreeSpan(boxOf(cell.centre(), cell.centre(), outlook_.size), time, 0, time);
  return {cell, time, free.from == time ? free.to : time};
}

void Traffic::addSafeSteps(const SafeState& from, std::vector<SafeStep>& steps) const {
  mobility_.forEachStep(from.cell, [&](Cell to, double cost) { addSafeSteps(from, to, cost, steps); });
}

void Traffic::addSafeSteps(const SafeState& from, Cell to, double cost, std::vector<SafeStep>& steps) const {
  const double duration = cost / speed();
  const CellBox box = boxOf(from.cell.centre(), to.centre(), outlook_.size);
  const double latest = std::min(from.safeUntil - duration, horizonFrom(from.arrival));
  for (Span free = firstFreeSpan(box, from.arrival, duration, latest); free.from < infinity;
       free = firstFreeSpan(box, std::max(free.to, free.from + timeTolerance), duration, latest)) {
    const double arrival = free.from + duration;
    const SafeState state = free.to == infinity ? SafeState{to, arrival} : stateAt(to, arrival);
    steps.push_back({state, free.from, std::max(free.from, free.to - duration)});
  }
}

std::optional<Conflict> Traffic::conflictOf(Waypoint from, Waypoint to) const {
  std::optional<Conflict> first;
  boxOf(from.at, to.at, outlook_.size).forEach([&](Cell cell) {
    for (const Hold& hold : table_->holdsOn(cell)) {
      const Span span = spanAfter(hold, cell, from.time);
      const Conflict conflict{hold.holder, cell, std::max(span.from, from.time), span.to};
      // A little looser than the planners, so that rounding never condemns a plan of theirs.
      const bool overlaps =
          span.from < infinity && std::min(span.to, to.time) - conflict.time > 10 * timeTolerance;
      if (overlaps && comesFirst(conflict, first)) first = conflict;
    }
  });
  return first;
}

std::optional<Conflict> Traffic::firstConflict(const std::vector<Waypoint>& route, bool stays) const {
  if (isEmpty_) return std::nullopt;
  const double now = stage_->now();
  const int last = static_cast<int>(route.size()) - 1;
  for (int leg = 0; leg < last + (stays ? 1 : 0); ++leg) {
    const Waypoint& from = route[leg];
    const Waypoint to = leg < last ? route[leg + 1] : Waypoint{from.at, infinity};
    if (to.time <= now || (from.time < now - timeTolerance && from.at != to.at)) continue;
    if (std::optional<Conflict> conflict = conflictOf({from.at, std::max(from.time, now)}, to)) {
      conflict->leg = leg;
      return conflict;
    }
  }
  return std::nullopt;
}

std::optional<Conflict> Traffic::lastingHold(Cell cell) const {
  std::optional<Conflict> first;
  boxOf(cell.centre(), cell.centre(), outlook_.size).forEach([&](Cell part) {
    for (const Hold& hold : table_->holdsOn(part)) {
      const Span span = spanAfter(hold, part, stage_->now());
      const Conflict conflict{hold.holder, part, std::max(span.from, stage_->now()), span.to};
      const bool lasts = span.from < infinity && (span.to == infinity || hold.period > 0);
      if (lasts && comesFirst(conflict, first)) first = conflict;
    }
  });
  return first;
}

bool Traffic::meetsExactly(Waypoint from, Waypoint to) const {
  const Cell cell = nearestCell(to.at);
  for (const Hold& hold : table_->holdsOn(cell)) {
    if (hold.holder == timedDoor) {
      const double leaves = to.time + (to.time - from.time);
      if (spanAfter(hold, cell, from.time).from < leaves - timeTolerance) return true;
    } else if (regardOf(hold.holder) != Regard::ignored) {
      for (const Waypoint& theirs : stage_->agents()[hold.holder].plan.between(to.time, to.time)) {
        if (theirs.at == to.at && std::abs(theirs.time - to.time) < timeTolerance) return true;
      }
    }
  }
  return false;
}

bool Traffic::willHold(int holder, Cell cell, double time) const {
  const std::vector<Hold>& holds = table_->holdsOn(cell);
  return std::any_of(holds.begin(), holds.end(), [&](const Hold& hold) {
    return hold.holder == holder && spanAfter(hold, cell, time).from < infinity;
  });
}

std::vector<Cell> Traffic::cellsHeld(const Conflict& conflict, double time) const {
  if (conflict.holder == timedDoor) return {conflict.cell};
  const Agent& other = stage_->agents()[conflict.holder];
  const double moment = time + 10 * timeTolerance;
  std::vector<Cell> cells;
  for (const Claim& claim : claimsOf(other.plan, sizeOf(other), moment, moment + timeTolerance)) {
    claim.box.forEach([&](Cell cell) { cells.push_back(cell); });
  }
  return cells;
}

std::string Traffic::nameOf(const Conflict& conflict) const {
  return conflict.holder == timedDoor ? say("the door at {}", conflict.cell)
                                      : quote(stage_->agents()[conflict.holder].id);
}

}  // namespace headoff
