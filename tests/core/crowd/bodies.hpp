#pragma once

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "base/text.hpp"
#include "support/runs.hpp"
#include "tasks/steering/crowds.hpp"

namespace headoff::test {

inline std::string body(const char* id, Cell from, Cell to,
                        const std::string& settings = R"("steering": "arrive")", double speed = 4) {
  return say(R"({"id": "{}", "at": [{}, {}], "speed": {}, "task": {"type": "go", "to": [{}, {}], {}}})", id,
             from.x, from.y, speed, to.x, to.y, settings);
}

inline std::string room(int width, int height) {
  std::string rows(width, '.');
  for (int row = 1; row < height; ++row) rows += "/" + std::string(width, '.');
  return rows;
}

// Plays for that long, whether or not tasks have ended, and looks at every tick.
template <class Look>
Simulation watch(const Value& scene, int ticks, Look look) {
  Simulation simulation(readScene(scene));
  std::int64_t budget = Simulation::unlimited;
  for (int tick = 0; tick <= ticks; ++tick) {
    simulation.advanceTo(tick, budget);
    look(simulation.stage());
  }
  return simulation;
}

inline double closestPair(const Stage& stage) {
  double closest = infinity;
  for (const Agent& a : stage.agents()) {
    for (const Agent& b : stage.agents()) {
      if (a.index < b.index) closest = std::min(closest, distance(stage.positionOf(a), stage.positionOf(b)));
    }
  }
  return closest;
}

inline double gapToWalls(const Grid& grid, Vec at) {
  double gap = infinity;
  for (int y = -1; y <= 1; ++y) {
    for (int x = -1; x <= 1; ++x) {
      const Cell cell = nearestCell(at) + Cell{x, y};
      const Vec outside{std::max(0.0, std::abs(at.x - cell.x) - 0.5),
                        std::max(0.0, std::abs(at.y - cell.y) - 0.5)};
      if (grid.tile(cell).wall) gap = std::min(gap, length(outside));
    }
  }
  return gap;
}

inline Value progressOf(const Simulation& simulation) {
  return simulation.stage().system<Crowds>().answer(simulation.stage(), "progress").items().front();
}

inline std::string listOf(const std::vector<std::string>& items) {
  std::string list;
  for (const std::string& item : items) list += (list.empty() ? "" : ", ") + item;
  return "[" + list + "]";
}

inline std::vector<Vec> membersOf(const Stage& stage) {
  NeighbourGrid members;
  stage.system<Crowds>().addMembersTo(members);
  std::vector<Vec> places(members.size());
  for (int index = 0; index < members.size(); ++index) places[index] = members[index].at;
  return places;
}

inline Vec placeOf(const Simulation& run, const std::string& id) {
  return run.stage().positionOf(agentOf(run, id));
}

inline double topSpeedIn(const Simulation& run, const std::string& id) {
  const std::vector<Waypoint> track = run.stage().trackOf(agentOf(run, id));
  double top = 0;
  for (std::size_t leg = 1; leg < track.size(); ++leg) {
    top = std::max(top, distance(track[leg - 1].at, track[leg].at) / (track[leg].time - track[leg - 1].time));
  }
  return top;
}

inline void checkAllArrive(const Simulation& run) {
  for (const Agent& agent : run.stage().agents()) {
    CAPTURE(agent.id, agent.why);
    CHECK(agent.outcome == Outcome::arrived);
  }
  CHECK(run.finished());
}

}  // namespace headoff::test
