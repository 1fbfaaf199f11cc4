#include "c_api/conversions.hpp"
#include "c_api/handles.hpp"
#include "game/lead.hpp"

using namespace headoff;
using namespace headoff::c;

namespace {

static_assert(HEADOFF_TEAM == static_cast<int>(game::Method::team));

game::Chase readChase(const HeadoffChase* given) {
  if (given == nullptr) refuse("chase", "must not be null.");
  game::Chase chase{
      fromC(given->from), given->speed, given->reach, {fromC(given->target), fromC(given->velocity)}};
  for (const HeadoffRoutePoint& point : spanOf(given->route, given->route_count, "chase.route")) {
    chase.target.route.push_back({fromC(point.at), point.time});
  }
  return chase;
}

game::Tactics readTactics(const HeadoffTactics* given) {
  if (given == nullptr) return {};
  return {.method = readEnum(given->method, game::Method::team, "tactics.method"),
          .anyAngle = given->any_angle != 0,
          .junction = given->junction != 0,
          .lead = given->lead,
          .leadSeconds = unlessLeftOut(given->lead_seconds),
          .rounds = given->rounds,
          .closeRange = given->close_range,
          .density = given->density,
          .mates = readList(given->mates, given->mate_count, "tactics.mates"),
          .search = readSearchOptions(given->search)};
}

game::Interception interceptOn(HeadoffHandle map, const game::Chase& chase, const game::Tactics& tactics) {
  const auto ground = asMesh(map);
  if (!ground) return idle<GridObject>(map, "map")->queries.intercept(chase, tactics);
  if (tactics.method != game::Method::earliest)
    refuse("tactics.method", "must be HEADOFF_EARLIEST on a mesh.");
  return ground->mesh.intercept(chase);
}

}  // namespace

HeadoffTactics headoff_default_tactics(void) {
  const game::Tactics usual;
  return {.any_angle = 1,
          .rounds = usual.rounds,
          .lead = usual.lead,
          .lead_seconds = leftOut,
          .close_range = usual.closeRange,
          .density = usual.density};
}

HeadoffStatus headoff_lead(HeadoffVec from, double speed, HeadoffVec target, HeadoffVec velocity,
                           HeadoffMeeting* meeting) {
  return guarded([&] {
    const std::optional<game::Meeting> found = game::lead(fromC(from), speed, fromC(target), fromC(velocity));
    put(meeting, found ? HeadoffMeeting{HEADOFF_FOUND, 0, found->time, toC(found->point)}
                       : HeadoffMeeting{HEADOFF_UNREACHABLE, 0, infinity, {}});
  });
}

HeadoffStatus headoff_intercept(HeadoffHandle map, const HeadoffChase* chase, const HeadoffTactics* tactics,
                                HeadoffMeeting* meeting, HeadoffVec* waypoints, int32_t capacity) {
  return guarded([&] {
    const game::Interception found = interceptOn(map, readChase(chase), readTactics(tactics));
    const int count = static_cast<int>(found.waypoints.size());
    put(meeting, {static_cast<int>(found.status), count, found.time, toC(found.point)});
    writeList(found.waypoints, waypoints, capacity);
  });
}
