#include "pursuit/chase_state.hpp"

#include "space/sight.hpp"
#include "space/timed_walk.hpp"
#include "traffic/walk.hpp"

namespace headoff {
namespace {

Waypoint firstCentreFrom(Waypoint stop, const Mobility& mobility, double speed) {
  return timeWalk(stop, {standableCellNear(mobility, stop.at)}, mobility, speed).back();
}

}  // namespace

PursuitAgent agentOnRoute(const Route& route, double now, const Mobility& mobility, double speed) {
  const Departure departure = departureFrom(route, mobility, now);
  const Waypoint start = mobility.canStand(departure.cell)
                             ? timeWalk(departure.point, {departure.cell}, mobility, speed).back()
                             : firstCentreFrom(departure.point, mobility, speed);
  return {.mobility = mobility,
          .speed = speed,
          .position = route.positionAt(now),
          .velocity = route.velocityAfter(now),
          .lastCell = nearestCell(route.between(now, now).front().at),
          .start = start,
          .heading = route.velocityBefore(start.time)};
}

PursuitAgent agentAt(Waypoint now, Vec velocity, const Mobility& mobility, double speed) {
  return {.mobility = mobility,
          .speed = speed,
          .position = now.at,
          .velocity = velocity,
          .lastCell = nearestCell(now.at),
          .start = firstCentreFrom(now, mobility, speed),
          .heading = velocity};
}

Cell standableCellNear(const Mobility& mobility, Vec point) {
  const Cell nearest = nearestCell(point);
  if (mobility.canStand(nearest)) return nearest;
  Cell best = nearest;
  double least = infinity;
  for (const Cell offset : moveOffsets) {
    const Cell cell = nearest + offset;
    if (!mobility.canStand(cell) || distance(cell.centre(), point) >= least) continue;
    least = distance(cell.centre(), point);
    best = cell;
  }
  return best;
}

Cell lastFreeCell(const Mobility& mobility, Vec from, Vec to) {
  const double acrossMap = mobility.grid().width() + mobility.grid().height();
  if (distance(from, to) > acrossMap) to = from + unit(to - from) * acrossMap;
  const Cell first = standableCellNear(mobility, from);
  Cell last = first;
  for (const Cell cell : cellsTouched(from, to)) {
    if (!mobility.canStand(cell)) return last;
    // From the edge between two cells, the line also touches the one behind.
    if (dot((cell - first).centre(), to - from) > 0) last = cell;
  }
  return nearestCell(to);
}

}  // namespace headoff
