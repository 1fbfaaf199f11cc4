#include "traffic/traffic_view.hpp"

#include <algorithm>

namespace headoff {
namespace {

// How long someone who has announced nothing is expected to stay where they stop.
constexpr double lingerSeconds = 0.5;

bool squaresOverlap(Vec a, int sizeA, Vec b, int sizeB) {
  constexpr double slack = 1e-6;
  const Vec gap = b - a;
  return gap.x < sizeA - slack && -gap.x < sizeB - slack && gap.y < sizeA - slack && -gap.y < sizeB - slack;
}

// As boxOf, for whole cells.
CellBox boxOfStep(Cell from, Cell to, int size) {
  return {{std::min(from.x, to.x), std::min(from.y, to.y)},
          {std::max(from.x, to.x) + size - 1, std::max(from.y, to.y) + size - 1}};
}

bool comesFirst(const Conflict& a, const std::optional<Conflict>& b) {
  return !b || a.time < b->time || (a.time == b->time && a.owner < b->owner);
}

ReservationTable& updated(ReservationTable& table, const TrafficState& state,
                          const Assumptions& assumptions) {
  table.update(state.doors);
  if (!assumptions.onlyDoors) table.update(state.movers);
  return table;
}

}  // namespace

TrafficView::TrafficView(const TrafficState& state, ReservationTable& table, const Viewpoint& self,
                         const Assumptions& assumptions)
    : TrafficView(UpToDate{}, state, updated(table, state, assumptions), self, assumptions) {}

TrafficView::TrafficView(UpToDate /*tag*/, const TrafficState& state, ReservationTable& table,
                         const Viewpoint& self, const Assumptions& assumptions)
    : state_(&state), table_(&table), self_(self), assumptions_(assumptions) {
  if (!assumptions.onlyDoors) predictions_.resize(state.movers.size());
  survey();
}

TrafficView TrafficView::assuming(const Assumptions& assumptions) const {
  if (assumptions_.onlyDoors) return {*state_, *table_, self_, assumptions};
  return {UpToDate{}, *state_, *table_, self_, assumptions};
}

void TrafficView::survey() {
  Survey others;
  if (!assumptions_.onlyDoors) others = table_->surveys().without(self_.mover, assumptions_.target);
  for (const TimedDoor& door : state_->doors) others.add(Survey::of(door));
  isEmpty_ = others.isEmpty;
  hasTimetables_ = others.hasTimetables;
  hasTolls_ = others.hasPassables && mobility().abilities().any();
  unpredictableVersion_ = others.unpredictableVersion;
  settlesAt_ = std::max(state_->now + lingerSeconds, others.settlesAt);
  if (others.longestLap == 0) return;
  // Loops of one length repeat together. Unequal ones drift, and may open a way only after many laps.
  const int laps = others.longestLap - others.shortestLap < 1e-6 ? 4 : 32;
  longestWait_ = others.longestLap * laps;
}

TrafficView::Prediction TrafficView::predictionFor(int owner) const {
  if (owner == timedDoor) return Prediction::wholePlan;
  if (assumptions_.onlyDoors) return Prediction::ignored;
  if (predictions_[owner] == Prediction::unknown) predictions_[owner] = predict(owner);
  return predictions_[owner];
}

TrafficView::Prediction TrafficView::predict(int index) const {
  if (index == self_.mover || index == assumptions_.target) return Prediction::ignored;
  if (state_->arePursuerAndTarget(index, self_.mover)) return Prediction::ignored;
  const Mover& mover = state_->movers[index];
  const bool isPassable = mover.tollFor(mobility().abilities()) < infinity;
  if (isPassable || state_->canPass(index, self_.mover)) return Prediction::ignored;
  if (mover.announced && mover.running) return Prediction::wholePlan;
  // Two that were put down on one another could never part if each waited for the other.
  const Vec position = mover.plan->positionAt(state_->now);
  if (squaresOverlap(self_.position, mobility().size(), position, mover.size)) return Prediction::ignored;
  if (mover.kind == Mover::Kind::scripted) return Prediction::wholePlan;

  const bool isUnderWay = state_->now < mover.settlesAt();
  if (!mover.intent) {
    if (mover.kind == Mover::Kind::planner) return Prediction::presentStep;
    return isUnderWay && mover.plansAroundOthers ? Prediction::untilItEnds : Prediction::standing;
  }
  const Intent& intent = *mover.intent;
  if (!intent.stays && !isUnderWay) return Prediction::standing;
  const bool hasRightOfWay = index < self_.mover && !assumptions_.insists;
  if (intent.yields && !intent.insists && !hasRightOfWay) return Prediction::presentStep;
  return intent.stays ? Prediction::wholePlan : Prediction::untilItEnds;
}

TrafficView::Span TrafficView::turnAfter(const Hold& hold, double time) {
  if (hold.period == 0 || hold.to > time + timeTolerance) return {hold.from, hold.to};
  const double laps = std::floor((time + 2 * timeTolerance - hold.to) / hold.period) + 1;
  const double shift = laps * hold.period;
  return {hold.from + shift, hold.to + shift};
}

// The reservation's first turn that ends after `time`, as this unit reckons it; or a span at infinity.
TrafficView::Span TrafficView::spanAfter(const Reservation& reservation, Cell cell, double time) const {
  constexpr Span never{infinity, infinity};
  const Prediction prediction = predictionFor(reservation.owner);
  if (prediction == Prediction::ignored) return never;
  Span span{reservation.from, reservation.to};
  if (prediction == Prediction::wholePlan) {
    span = turnAfter({reservation.from, reservation.to, reservation.period}, time);
  } else if (prediction == Prediction::untilItEnds) {
    span.to = std::min(span.to, state_->movers[reservation.owner].settlesAt() + lingerSeconds);
  } else {
    span = spanOfPresentStep(state_->movers[reservation.owner], prediction, cell);
  }
  return span.to > time + timeTolerance ? span : never;
}

// For how long the cell is taken by a mover of whose plan only the present step is believed.
TrafficView::Span TrafficView::spanOfPresentStep(const Mover& mover, Prediction prediction, Cell cell) const {
  const double now = state_->now;
  const Waypoint stop = mover.plan->nextStop(now);
  if (!boxOf(mover.plan->positionAt(now), stop.at, mover.size).contains(cell)) return {infinity, infinity};
  if (!boxOf(stop.at, stop.at, mover.size).contains(cell)) return {now, stop.time};
  const double quickestStep = mobility().grid().cheapestCost() / mover.speed;
  if (prediction == Prediction::presentStep) return {now, stop.time + quickestStep};
  if (assumptions_.unpredictableStay) return {now, infinity};
  return {now, stop.time + std::max(quickestStep, lingerSeconds)};
}

int TrafficView::gatherHolds(Cell cell) const {
  const auto first = static_cast<int>(holds_.size());
  const auto rankOf = [](const Hold& hold) { return hold.period > 0 ? -infinity : hold.from; };
  for (const Reservation& reservation : table_->reservationsOn(cell)) {
    const Span span = spanAfter(reservation, cell, -infinity);
    if (span.from == infinity) continue;
    const bool repeats = reservation.period > 0 && predictionFor(reservation.owner) == Prediction::wholePlan;
    const Hold hold{span.from, span.to, repeats ? reservation.period : 0};
    auto place = static_cast<int>(holds_.size());
    holds_.push_back(hold);
    for (; place > first && rankOf(holds_[place - 1]) > rankOf(hold); --place)
      holds_[place] = holds_[place - 1];
    holds_[place] = hold;
  }
  holds_.push_back({infinity, infinity, 0});
  return firstHoldOn_[ReservationTable::keyOf(cell)] = first;
}

[[gnu::always_inline]] inline int TrafficView::holdsOn(Cell cell) const {
  const int first = firstHoldOn_.find(ReservationTable::keyOf(cell));
  return first != CellLookup::none ? first : gatherHolds(cell);
}

void TrafficView::lookAt(const CellBox& box) const {
  const Cell span = box.last - box.first;
  lookedAt_.resize(static_cast<std::size_t>(span.x + 1) * (span.y + 1));
  int* next = lookedAt_.data();
  for (int y = box.first.y; y <= box.last.y; ++y) {
    for (int x = box.first.x; x <= box.last.x; ++x) *next++ = holdsOn({x, y});
  }
}

// From `time` on, the first span at least that long in which nobody occupies the box that was last looked at.
// It may begin after `latest` only to say that there is none.
TrafficView::Span TrafficView::firstFreeSpan(double time, double duration, double latest) const {
  while (time <= latest + timeTolerance && time < infinity) {
    const double begins = time + timeTolerance;
    const double ends = time + duration - timeTolerance;
    double clearAt = time;
    double takenAt = infinity;
    const auto meets = [&](double from, double to) {
      if (from < takenAt) takenAt = from;
      if (from < ends && to > clearAt) clearAt = to;
      return from < ends;
    };
    for (const int first : lookedAt_) {
      const Hold* hold = &holds_[first];
      for (; hold->period > 0; ++hold) {
        const Span turn = turnAfter(*hold, time);
        if (turn.to > begins) meets(turn.from, turn.to);
      }
      while (hold->to <= begins || meets(hold->from, hold->to)) ++hold;
    }
    if (clearAt == time) return {time, takenAt};
    time = clearAt;
  }
  return {infinity, infinity};
}

SafeState TrafficView::stateAt(Cell cell, double time) const {
  lookAt(boxOfStep(cell, cell, mobility().size()));
  const Span free = firstFreeSpan(time, 0, time);
  return {cell, time, free.from == time ? free.to : time};
}

double TrafficView::soonestParking(Cell cell, double time) const {
  lookAt(boxOfStep(cell, cell, mobility().size()));
  for (const int first : lookedAt_) {
    for (const Hold* hold = &holds_[first]; hold->from < infinity; ++hold) time = std::max(time, hold->to);
  }
  double soonest = infinity;
  for (int move = 0; move < mobility().grid().rules().moves; ++move) {
    const Cell from = cell + moveOffsets[move];
    if (!mobility().canStand(from) || !mobility().canStep(from, cell)) continue;
    const double duration = mobility().stepCost(from, cell) / speed();
    lookAt(boxOfStep(from, cell, mobility().size()));
    soonest = std::min(soonest, firstFreeSpan(time, duration, horizonFrom(time)).from + duration);
  }
  return std::min(soonest, horizonFrom(time));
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
  const std::size_t firstNew = steps.size();
  lookAt(boxOfStep(from.cell, to, mobility().size()));
  Span free = firstFreeSpan(from.arrival, duration, latest);
  while (free.from < infinity) {
    steps.push_back({{to, free.from + duration}, free.from, std::max(free.from, free.to - duration)});
    free = firstFreeSpan(std::max(free.to, free.from + timeTolerance), duration, latest);
  }
  for (std::size_t index = firstNew; index < steps.size(); ++index) {
    SafeStep& step = steps[index];
    if (step.lastDeparture < infinity) step.to = stateAt(to, step.to.arrival);
  }
}

std::optional<Conflict> TrafficView::conflictOf(Waypoint from, Waypoint to) const {
  // A little looser than the planners, so that rounding never condemns a plan of theirs.
  constexpr double shortestOverlap = 10 * timeTolerance;
  std::optional<Conflict> first;
  footprint(from.at, to.at).forEach([&](Cell cell) {
    for (const Reservation& reservation : table_->reservationsOn(cell)) {
      const Span span = spanAfter(reservation, cell, from.time);
      if (span.from == infinity) continue;
      const Conflict conflict{reservation.owner, cell, std::max(span.from, from.time), span.to};
      const double overlap = std::min(span.to, to.time) - conflict.time;
      if (overlap > shortestOverlap && comesFirst(conflict, first)) first = conflict;
    }
  });
  return first;
}

std::optional<Conflict> TrafficView::firstConflict(const std::vector<Waypoint>& route, bool stays) const {
  if (isEmpty_) return std::nullopt;
  const double now = state_->now;
  const int last = static_cast<int>(route.size()) - 1;
  const int legs = stays ? last + 1 : last;
  for (int leg = 0; leg < legs; ++leg) {
    const Waypoint& from = route[leg];
    const Waypoint to = leg < last ? route[leg + 1] : Waypoint{from.at, infinity};
    const bool isUnderWay = from.time < now - timeTolerance && from.at != to.at;
    if (to.time <= now || isUnderWay) continue;
    if (std::optional<Conflict> conflict = conflictOf({from.at, std::max(from.time, now)}, to)) {
      conflict->leg = leg;
      return conflict;
    }
  }
  return std::nullopt;
}

// As for a tile, only the cells that the step ends on count.
Toll TrafficView::tollOf(Waypoint from, Waypoint to) const {
  Toll dearest;
  if (!hasTolls_ || from.at == to.at) return dearest;
  footprint(to.at, to.at).forEach([&](Cell cell) {
    for (const Reservation& reservation : table_->reservationsOn(cell)) {
      const int owner = reservation.owner;
      if (owner == timedDoor || owner == self_.mover || owner == assumptions_.target) continue;
      const double cost = state_->movers[owner].tollFor(mobility().abilities());
      const Span span = turnAfter({reservation.from, reservation.to, reservation.period}, from.time);
      const bool meets = span.from < to.time - timeTolerance && span.to > from.time + timeTolerance;
      const bool isDearest = cost > dearest.cost || (cost == dearest.cost && owner < dearest.with.owner);
      if (meets && cost < infinity && isDearest) dearest = {cost, {owner, cell, from.time, span.to}};
    }
  });
  return dearest;
}

std::optional<Conflict> TrafficView::firstToll(const std::vector<Waypoint>& route) const {
  for (int leg = 0; hasTolls_ && leg + 1 < std::ssize(route); ++leg) {
    Toll toll = tollOf(route[leg], route[leg + 1]);
    toll.with.leg = leg;
    if (toll.cost > 0) return toll.with;
  }
  return std::nullopt;
}

std::optional<Conflict> TrafficView::lastingReservation(Cell cell) const {
  std::optional<Conflict> first;
  footprint(cell.centre(), cell.centre()).forEach([&](Cell part) {
    for (const Reservation& reservation : table_->reservationsOn(part)) {
      const Span span = spanAfter(reservation, part, state_->now);
      const Conflict conflict{reservation.owner, part, std::max(span.from, state_->now), span.to};
      const bool lasts = span.from < infinity && (span.to == infinity || reservation.period > 0);
      if (lasts && comesFirst(conflict, first)) first = conflict;
    }
  });
  return first;
}

bool TrafficView::meetsExactly(Waypoint from, Waypoint to) const {
  const Cell cell = nearestCell(to.at);
  for (const Reservation& reservation : table_->reservationsOn(cell)) {
    if (reservation.owner == timedDoor) {
      const double leaves = to.time + (to.time - from.time);
      if (spanAfter(reservation, cell, from.time).from < leaves - timeTolerance) return true;
    } else if (predictionFor(reservation.owner) != Prediction::ignored) {
      for (const Waypoint& theirs : state_->movers[reservation.owner].plan->between(to.time, to.time)) {
        if (theirs.at == to.at && std::abs(theirs.time - to.time) < timeTolerance) return true;
      }
    }
  }
  return false;
}

bool TrafficView::willOccupy(int owner, Cell cell, double time) const {
  return std::ranges::any_of(table_->reservationsOn(cell), [&](const Reservation& reservation) {
    return reservation.owner == owner && spanAfter(reservation, cell, time).from < infinity;
  });
}

std::vector<Cell> TrafficView::cellsOccupied(const Conflict& conflict, double time) const {
  if (conflict.isDoor()) return {conflict.cell};
  const Mover& mover = state_->movers[conflict.owner];
  const double moment = time + 10 * timeTolerance;
  std::vector<Cell> cells;
  for (const Occupancy& occupancy : occupanciesOf(*mover.plan, mover.size, moment, moment + timeTolerance)) {
    occupancy.box.forEach([&](Cell cell) { cells.push_back(cell); });
  }
  return cells;
}

}  // namespace headoff
