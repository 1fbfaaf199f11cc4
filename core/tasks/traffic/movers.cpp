#include "tasks/traffic/movers.hpp"

#include <algorithm>

#include "tasks/traffic/doors.hpp"
#include "tasks/traffic/right_of_way.hpp"

namespace headoff {
namespace {

// A pursuer stays clear of its fellows for this long after a catch, which may yet fall through.
constexpr double stepsPastCatch = 2;

struct PassingSettings {
  explicit PassingSettings(const Value& agent) : difficulty(readModeLevels(agent["difficulty"])) {}

  ModeLevels difficulty;
};

Mover::Kind kindOf(const Agent& agent) {
  const Traits& traits = agent.traits();
  if (!agent.running()) return Mover::Kind::scripted;
  // Whatever its present action is, a mind may drop it.
  if (traits.hasMind) return Mover::Kind::unpredictable;
  if (traits.keepsTimetable) return Mover::Kind::scripted;
  return traits.plansAroundOthers && traits.destination ? Mover::Kind::planner : Mover::Kind::unpredictable;
}

int targetIndexOf(const Stage& stage, const Agent& agent) {
  if (agent.next.target >= 0 || agent.traits().target.empty()) return agent.next.target;
  const Agent* target = stage.find(agent.traits().target);
  return target != nullptr ? target->index : -1;
}

// Leaves the movers as they were last described, so that it costs the same however many there are.
TrafficState& trafficOfDoors(const Stage& stage) {
  auto& traffic = stage.scratch<TrafficState>();
  traffic.now = stage.now();
  traffic.doors = timedDoorsOf(stage);
  return traffic;
}

void describeWithIntent(const Stage& stage, const RightOfWay& rightOfWay, const Agent& agent,
                        TrafficState& traffic) {
  Mover& mover = traffic.movers[agent.index];
  describeMover(stage, agent, mover);
  mover.intent = rightOfWay.intentOf(agent);
}

// How much of the stage's CastChanges the reservation table has taken in.
struct ChangesSeen {
  std::uint64_t era = 0;
  std::size_t count = 0;
};

}  // namespace

Param difficultyParam() {
  return modeLevelsParam("difficulty", "Lets grid walkers with one of these abilities pass over or under it.")
      .advanced();
}

bool isFreeBody(const Agent& agent) { return agent.traits().isFreeBody || agent.pose.isBox; }

int sizeOf(const Agent& agent) { return std::max(agent.traits().size, static_cast<int>(agent.pose.width)); }

void describeMover(const Stage& stage, const Agent& agent, Mover& mover) {
  if (agent.removed || isFreeBody(agent)) {
    mover.plan.reset();
  } else if (!mover.plan || mover.planVersion != agent.planVersion) {
    mover.plan = std::make_shared<const Route>(agent.plan);
  }
  mover.planVersion = agent.planVersion;
  mover.kind = kindOf(agent);
  mover.size = sizeOf(agent);
  mover.speed = agent.speed;
  mover.abilities = agent.abilities;
  mover.difficulty = agent.settings.as<PassingSettings>().difficulty;
  mover.running = agent.running();
  mover.announced = agent.announced;
  mover.plansAroundOthers = agent.traits().plansAroundOthers;
  mover.keepsLockstep = agent.traits().keepsLockstep;
  mover.target = targetIndexOf(stage, agent);
  mover.hasCaught = agent.outcome == Outcome::caught;
  mover.wasCaught = agent.wasCaught;
}

const TrafficState& trafficOf(const Stage& stage) {
  TrafficState& traffic = trafficOfDoors(stage);
  const auto& rightOfWay = stage.system<RightOfWay>();
  traffic.movers.resize(stage.agents().size());
  for (const Agent& agent : stage.agents()) describeWithIntent(stage, rightOfWay, agent, traffic);
  return traffic;
}

const TrafficState& latestTraffic(const Stage& stage) { return stage.scratch<TrafficState>(); }

const ReservationTable& reservationsFor(const Stage& stage, const Agent& self) {
  TrafficState& traffic = trafficOfDoors(stage);
  auto& table = stage.scratch<ReservationTable>();
  table.update(traffic.doors);
  const CastChanges& changes = stage.castChanges();
  const ChangesSeen seen = std::exchange(stage.scratch<ChangesSeen>(), {changes.era, changes.agents.size()});
  if (seen.era != changes.era) {
    table.update(trafficOf(stage).movers);
    return table;
  }
  const auto& rightOfWay = stage.system<RightOfWay>();
  for (std::size_t next = seen.count; next <= changes.agents.size(); ++next) {
    const int index = next < changes.agents.size() ? changes.agents[next] : self.index;
    describeWithIntent(stage, rightOfWay, stage.agents()[index], traffic);
    table.update(traffic.movers[index], index);
  }
  return table;
}

TrafficView viewTraffic(const Stage& stage, const Agent& self, Assumptions assumptions, int size) {
  const Viewpoint viewpoint{.mobility = Mobility(gridWithTimedDoorsOpen(stage), self.abilities, size),
                            .speed = self.speed,
                            .mover = self.index,
                            .position = stage.positionOf(self)};
  auto& table = stage.scratch<ReservationTable>();
  if (assumptions.onlyDoors) return {trafficOfDoors(stage), table, viewpoint, assumptions};
  reservationsFor(stage, self);
  if (assumptions.target >= 0) {
    const Agent& target = stage.agents()[assumptions.target];
    const double caughtAt = stage.system<RightOfWay>().firstCatchByFellow(stage, self, target);
    assumptions.fellowsStopAt = caughtAt + stepsPastCatch / self.speed;
  }
  return {TrafficView::UpToDate{}, latestTraffic(stage), table, viewpoint, assumptions};
}

}  // namespace headoff
