#include "base/text.hpp"
#include "tasks/pursuit/aiming.hpp"
#include "tasks/pursuit/methods.hpp"
#include "tasks/pursuit/quarry.hpp"

namespace headoff {
namespace {

bool isJunction(const Mobility& mobility, Cell cell) {
  int exits = 0;
  for (int move = 0; move < 4; ++move) exits += mobility.canStep(cell, cell + moveOffsets[move]) ? 1 : 0;
  return exits >= 3;
}

// The waypoints that the target has yet to reach, at most once round a loop. Never empty.
std::vector<Waypoint> waypointsAhead(const Route& route, double now) {
  const double end = std::max(now, route.waypoints().back().time) + route.period();
  std::vector<Waypoint> ahead = route.between(now, end);
  if (ahead.size() > 1 && ahead.front().time <= now) ahead.erase(ahead.begin());
  return ahead;
}

Aim aimAtWaypoint(const Sighting& sighting, Waypoint waypoint, const char* what) {
  const Cell cell = footholdNear(sighting.mobility, waypoint.at);
  return {.cell = cell,
          .reason = say("Heads for {} of {}, at {}", what, sighting.target.id, cell),
          .targetTime = waypoint.time,
          .isFirm = true};
}

// A loop has no end, so its destination is where each lap begins.
Waypoint destinationOf(const Route& route, double now) {
  Waypoint last = route.waypoints().back();
  if (route.period() > 0 && now > last.time) {
    last.time += std::ceil((now - last.time) / route.period()) * route.period();
  }
  return last;
}

// Without a timetable, the next junction is the first one straight ahead.
Aim aimAtJunctionInView(const Sighting& sighting) {
  const Mobility mobility = sighting.stage.mobilityOf(sighting.target);
  const Cell heading = nearestCell(unit(sighting.velocity));
  if (heading == Cell{}) return aimAtTarget(sighting);
  Cell cell = nearestCell(sighting.position);
  while (mobility.canStep(cell, cell + heading)) {
    cell = cell + heading;
    if (isJunction(mobility, cell)) break;
  }
  const double seconds = distance(sighting.position, cell.centre()) / length(sighting.velocity);
  Aim aim = aimAtWaypoint(sighting, {cell.centre(), sighting.stage.now() + seconds}, "the next turning");
  aim.isFirm = false;
  aim.workings.add(Form::line, Role::predicted, "Predicted route", {sighting.position, cell.centre()});
  return aim;
}

Aim aimAtDestination(const Sighting& sighting) {
  const Agent& target = sighting.target;
  const double now = sighting.stage.now();
  const bool wantsJunction = sighting.task["junction"].flag();
  if (!hasKnownRoute(target)) {
    if (wantsJunction) return aimAtJunctionInView(sighting);
    const Value& task = target.settings.valid()["task"];
    if (task["type"].text() == "go" && target.running()) {
      return aimAtWaypoint(sighting, {task["to"].point(), infinity}, "the destination");
    }
    Aim aim = aimAtTarget(sighting);
    aim.reason = say("Knows no destination of {}, so aims at its cell, {}", target.id, aim.cell);
    return aim;
  }
  if (wantsJunction) {
    const Mobility mobility = sighting.stage.mobilityOf(target);
    for (const Waypoint& waypoint : waypointsAhead(target.plan, now)) {
      if (isJunction(mobility, nearestCell(waypoint.at))) {
        return aimAtWaypoint(sighting, waypoint, "the next junction");
      }
    }
  }
  return aimAtWaypoint(sighting, destinationOf(target.plan, now), "the destination");
}

}  // namespace

ChaseMethod destinationMethod() {
  return {
      {"destination", "Goes to where the target is heading, and waits there.",
       withSearchParams({Param::flag("junction", "Head for the target's next junction instead.", false)})},
      [](const Value& task) { return aimingBy(aimAtDestination, task); }};
}

}  // namespace headoff
