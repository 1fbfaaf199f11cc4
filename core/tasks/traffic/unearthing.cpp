#include "tasks/traffic/unearthing.hpp"

#include "base/text.hpp"
#include "sim/obstacles.hpp"
#include "sim/occupants.hpp"
#include "space/way_out.hpp"
#include "tasks/traffic/movers.hpp"
#include "traffic/walk.hpp"

namespace headoff {
namespace {

constexpr int farthestExit = 8;

bool crossesWall(const Grid& terrain, Vec from, Cell to, int size) {
  return entersWall(terrain, boxOf(from, to.centre(), size), boxOf(from, from, size));
}

// The nearest cell on which it can stand; better still, one that nobody else keeps.
std::optional<Cell> nearestExit(const Stage& stage, const Agent& agent, Occupants& occupants) {
  const Vec here = stage.positionOf(agent);
  const Mobility mobility = stage.mobilityOf(agent, sizeOf(agent));
  const Vec goal = agent.plan.waypoints().back().at;
  const Cell reach{farthestExit, farthestExit};
  std::optional<Cell> best;
  std::pair bestRank{infinity, infinity};
  CellBox{nearestCell(here) - reach, nearestCell(here) + reach}.forEach([&](Cell cell) {
    double way = distance(here, cell.centre());
    if (way > bestRank.first || !mobility.canStand(cell) ||
        crossesWall(stage.terrain(), here, cell, mobility.size()))
      return;
    if (occupants.anyIn(KeptGround::of(cell))) way += 1;
    const std::pair rank{way, distance(goal, cell.centre())};
    if (rank >= bestRank) return;
    best = cell;
    bestRank = rank;
  });
  return best;
}

void walkOut(Stage& stage, Agent& agent, Cell exit) {
  const Waypoint here{stage.positionOf(agent), stage.now()};
  const double way = distance(here.at, exit.centre());
  stage.follow(agent, Route({here, {exit.centre(), here.time + way / agent.speed}}));
  // At this instant it could still change course, and would plan from inside the obstacle.
  agent.next.wakeAt = stage.nextTickTime();
  agent.next.wakesOnChange = false;
  stage.explain(
      agent, "displaced",
      say("An obstacle is where it stands, at {}, so it steps out to {}.", nearestCell(here.at), exit),
      Value::record({{"at", here.at}}));
}

}  // namespace

bool stepOutOfObstacle(Stage& stage, Agent& agent) {
  Occupants occupants(stage);
  const std::optional<Cell> exit = nearestExit(stage, agent, occupants);
  if (exit) walkOut(stage, agent, *exit);
  return exit.has_value();
}

Request<> Unearthing::catchUp(Stage& stage) {
  const int revision = revisionWithout(stage, Clearing::movingObstacles);
  const bool isEdit = std::exchange(revisionSeen_, revision) != revision;
  if (!std::exchange(looksAgain_, isEdit) && !isEdit) return Done{};
  Occupants occupants(stage);
  for (Agent& agent : stage.agents()) {
    if (!agent.running() || isFreeBody(agent) || agent.traits().keepsTimetable) continue;
    const Mobility mobility(gridWithTimedDoorsOpen(stage), agent.abilities, sizeOf(agent));
    // At the edit it may still turn back by itself. A tick later, it must have done so.
    const Cell next =
        isEdit ? departureFrom(agent.plan, mobility, stage.now()).cell : stage.nextCellOf(agent);
    if (mobility.canStand(next)) {
      startedInside_.erase(agent.index);
      continue;
    }
    if (agent.track.jumpedAt() == stage.now()) startedInside_.insert(agent.index);
    if (startedInside_.contains(agent.index)) continue;
    if (const std::optional<Cell> exit = nearestExit(stage, agent, occupants)) walkOut(stage, agent, *exit);
  }
  return Done{};
}

}  // namespace headoff
