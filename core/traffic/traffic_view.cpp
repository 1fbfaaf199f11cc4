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
  survey();
  if (assumptions.onlyDoors) return;
  predictions_.resize(state.movers.size());
  if (self.position.x == -infinity) return;
  footprint(self.position, self.position).forEach([this](Cell cell) {
    for (const Reservation& reservation : table_->reservationsOn(cell))
      visitors_.push_back(reservation.owner);
  });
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
  if (overlaps(index)) return Prediction::ignored;
  if (mover.kind == Mover::Kind::scripted) return Prediction::wholePlan;

  const bool isUnderWay = state_->now < mover.settlesAt();
  if (!mover.intent) {
    if (mover.kind == Mover::Kind::planner) return Prediction::presentStep;
    return isUnderWay && mover.plansAroundOthers ? Prediction::untilItEnds : Prediction::standing;
  }
  const Intent& intent = *mover.intent;
  if (!intent.stays && !isUnderWay) return Prediction::standing;
  const bool hasRightOfWay = (index < self_.mover || assumptions_.defers) && !assumptions_.insists;
  if (intent.yields && !intent.insists && !hasRightOfWay) return Prediction::presentStep;
  return intent.stays ? Prediction::wholePlan : Prediction::untilItEnds;
}

bool TrafficView::overlaps(int index) const {
  if (std::ranges::find(visitors_, index) == visitors_.end()) return false;
  const Mover& mover = state_->movers[index];
  return squaresOverlap(self_.position, mobility().size(), mover.plan->positionAt(state_->now), mover.size);
}

// The reservation's first turn that ends after `time`, as this unit reckons it; or a span at infinity.
TimeSpan TrafficView::spanAfter(const Reservation& reservation, Cell cell, double time) const {
  constexpr TimeSpan never{infinity, infinity};
  const Prediction prediction = predictionFor(reservation.owner);
  if (prediction == Prediction::ignored) return never;
  TimeSpan span{reservation.from, reservation.to};
  if (prediction == Prediction::wholePlan) {
    span = reservation.turnAfter(time);
  } else if (prediction == Prediction::untilItEnds) {
    const Mover& mover = state_->movers[reservation.owner];
    if (span.from > assumptions_.fellowsStopAt && mover.target == assumptions_.target) return never;
    span.to = std::min(span.to, mover.settlesAt() + lingerSeconds);
  } else {
    if (span.from > state_->now + timeTolerance) return never;
    span = spanOfPresentStep(state_->movers[reservation.owner], prediction, cell);
  }
  return span.to > time + timeTolerance ? span : never;
}

// For how long the cell is taken by a mover of whose plan only the present step is believed.
TimeSpan TrafficView::spanOfPresentStep(const Mover& mover, Prediction prediction, Cell cell) const {
  const double now = state_->now;
  const Waypoint stop = mover.plan->nextStop(now);
  if (!boxOf(mover.plan->positionAt(now), stop.at, mover.size).contains(cell)) return {infinity, infinity};
  if (!boxOf(stop.at, stop.at, mover.size).contains(cell)) return {now, stop.time};
  const double quickestStep = mobility().grid().cheapestCost() / mover.speed;
  if (prediction == Prediction::presentStep) return {now, stop.time + quickestStep};
  if (assumptions_.unpredictableStay) return {now, infinity};
  return {now, stop.time + std::max(quickestStep, lingerSeconds)};
}

std::optional<Conflict> TrafficView::conflictOf(Waypoint from, Waypoint to) const {
  // A little looser than the planners, so that rounding never condemns a plan of theirs.
  constexpr double shortestOverlap = 10 * timeTolerance;
  std::optional<Conflict> first;
  footprint(from.at, to.at).forEach([&](Cell cell) {
    for (const Reservation& reservation : table_->reservationsOn(cell)) {
      if (!isNear(reservation, {from.time, to.time})) continue;
      const TimeSpan span = spanAfter(reservation, cell, from.time);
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
      const TimeSpan span = reservation.turnAfter(from.time);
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
      const TimeSpan span = spanAfter(reservation, part, state_->now);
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
