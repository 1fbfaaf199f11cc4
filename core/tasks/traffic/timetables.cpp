#include "tasks/traffic/timetables.hpp"

#include <algorithm>
#include <array>

#include "sim/obstacles.hpp"
#include "tasks/traffic/doors.hpp"
#include "tasks/traffic/movers.hpp"
#include "traffic/timed_search.hpp"

namespace headoff {
namespace {

// Listed once for each revision, so that a thought costs the same however many other walkers there are.
struct TimetabledAgents {
  int revision = -1;
  std::vector<int> indices;
  std::vector<int> hunted;
};

bool isTimetabled(const Agent& agent) {
  return !agent.removed && agent.traits().keepsTimetable && !agent.traits().hasMind;
}

const TimetabledAgents& timetabledAgents(const Stage& stage) {
  auto& found = stage.scratch<TimetabledAgents>();
  if (found.revision == stage.revision()) return found;
  found = {.revision = stage.revision()};
  bool hasMinds = false;
  for (const Agent& agent : stage.agents()) {
    hasMinds = hasMinds || agent.traits().hasMind;
    if (isTimetabled(agent)) found.indices.push_back(agent.index);
    const Agent* subject = stage.find(agent.traits().target);
    if (subject != nullptr && isTimetabled(*subject)) found.hunted.push_back(subject->index);
  }
  // A mind may turn on anybody, with no new revision.
  if (hasMinds) found.hunted = found.indices;
  return found;
}

// Its movers are in the order of TimetabledAgents::indices.
struct TimetableTraffic {
  TrafficState state;
  ReservationTable table;
  std::vector<int> indices;
};

TrafficView viewTimetables(const Stage& stage, const Agent& self, Vec position, Cell goal, bool withDoors) {
  TimetableTraffic& traffic = stage.scratch<std::array<TimetableTraffic, 2>>()[withDoors ? 1 : 0];
  if (const std::vector<int>& indices = timetabledAgents(stage).indices; traffic.indices != indices) {
    traffic = {.indices = indices};
    traffic.state.movers.resize(indices.size());
  }
  traffic.state.now = stage.now();
  if (withDoors) traffic.state.doors = timedDoorsOf(stage);
  Assumptions assumptions;
  for (int place = 0; place < std::ssize(traffic.indices); ++place) {
    const Agent& agent = stage.agents()[traffic.indices[place]];
    Mover& mover = traffic.state.movers[place];
    if (mover.plan && mover.plan->ending() != agent.plan.ending()) mover.plan.reset();
    describeMover(stage, agent, mover);
    if (agent.id == self.traits().target) assumptions.target = place;
    if (agent.plan.ending() == Ending::park && nearestCell(agent.plan.waypoints().back().at) == goal)
      mover.plan = std::make_shared<const Route>(agent.plan.waypoints(), Ending::vanish);
  }
  const Viewpoint viewpoint{.mobility = Mobility(gridWithTimedDoorsOpen(stage), self.abilities),
                            .speed = self.speed,
                            .position = position};
  return {traffic.state, traffic.table, viewpoint, assumptions};
}

}  // namespace

bool hasTimetabledAgents(const Stage& stage) { return !timetabledAgents(stage).indices.empty(); }

double nextLookAtTimetables(const Stage& stage) {
  constexpr double secondsBetweenLooks = 0.1;
  const auto isUnderWay = [&](int index) { return stage.agents()[index].running(); };
  if (std::ranges::none_of(timetabledAgents(stage).hunted, isUnderWay)) return infinity;
  return stage.now() + secondsBetweenLooks;
}

std::optional<Conflict> firstMeeting(const Stage& stage, const Agent& self, Cell goal,
                                     const std::vector<Waypoint>& walk, bool stays) {
  std::optional<Conflict> meeting =
      viewTimetables(stage, self, walk.front().at, goal, false).firstConflict(walk, stays);
  if (meeting) meeting->owner = timetabledAgents(stage).indices[meeting->owner];
  return meeting;
}

Request<WayPast> findWayPast(Stage& stage, Agent& self, Waypoint start, Cell goal) {
  const TrafficView traffic = viewTimetables(stage, self, start.at, goal, true);
  for (const bool seeksRefuge : {false, true}) {
    const TimedQuery query{.start = start, .goal = goal, .endsAnywhere = seeksRefuge, .stays = seeksRefuge};
    TimedSearch search(query, traffic);
    co_await search;
    Stage::countSearch(self, std::ssize(search.visited()));
    if (!search.found()) continue;
    WayPast way{WayPast::Kind::toGoal, search.route()};
    if (seeksRefuge) way.kind = way.route.size() > 1 ? WayPast::Kind::toRefuge : WayPast::Kind::shut;
    co_return way;
  }
  co_return WayPast{WayPast::Kind::cornered};
}

}  // namespace headoff
