#include "tasks/traffic/reservation_table.hpp"

#include "base/limits.hpp"
#include "tasks/traffic/doors.hpp"

namespace headoff {
namespace {

int keyOf(Cell cell) { return cell.y * 2 * limits::sceneSide + cell.x; }

ReservationTable::Kind kindOf(const Agent& agent) {
  if (agent.removed || isFreeBody(agent)) return ReservationTable::Kind::absent;
  const std::string& task = agent.settings.valid()["task"]["type"].text();
  if (!agent.running() || task == "route" || task == "idle" || task.empty())
    return ReservationTable::Kind::scripted;
  return task == "go" ? ReservationTable::Kind::goer : ReservationTable::Kind::other;
}

}  // namespace

void ReservationTable::updateDoors(const Stage& stage) {
  if (stage.data("doors") == doors_) return;
  doors_ = stage.data("doors");
  erase(timedDoor, doorCells_);
  for (const Door& door : readDoors(doors_)) {
    if (!door.isTimed()) continue;
    add({door.at, door.at}, {-door.offset, door.closedFor - door.offset, door.period(), timedDoor},
        doorCells_);
  }
}

void ReservationTable::updateWalkers(const Stage& stage) {
  walkers_.resize(stage.agents().size());
  for (const Agent& agent : stage.agents()) {
    Walker& walker = walkers_[agent.index];
    const bool samePlan = walker.planVersion == agent.planVersion;
    if (samePlan && walker.revision == stage.revision() && walker.wasRunning == agent.running()) continue;
    const Kind kind = kindOf(agent);
    const int size = sizeOf(agent);
    const bool sameHolds = samePlan && kind == walker.kind && size == walker.size;
    walker.kind = kind;
    walker.size = size;
    walker.plansAhead = agent.settings.valid()["task"].has("traffic");
    walker.planVersion = agent.planVersion;
    walker.revision = stage.revision();
    walker.wasRunning = agent.running();
    if (sameHolds) continue;
    erase(agent.index, walker.cells);
    if (kind != Kind::absent) enter(agent, walker);
  }
}

void ReservationTable::enter(const Agent& agent, Walker& walker) {
  const Route& plan = agent.plan;
  const std::vector<Waypoint>& points = plan.waypoints();
  walker.period = plan.period();
  walker.settlesAt = walker.period > 0 ? points[plan.loopStart()].time : points.back().time;
  for (std::size_t i = 1; i < points.size(); ++i) {
    const double period = static_cast<int>(i) > plan.loopStart() ? walker.period : 0;
    add(boxOf(points[i - 1].at, points[i].at, walker.size),
        {points[i - 1].time, points[i].time, period, agent.index}, walker.cells);
  }
  if (plan.ending() == Ending::vanish || walker.period > 0) return;
  const Waypoint& end = points.back();
  add(boxOf(end.at, end.at, walker.size), {end.time, infinity, 0, agent.index}, walker.cells);
}

void ReservationTable::add(const CellBox& box, const Hold& hold, std::vector<int>& cells) {
  box.forEach([&](Cell cell) {
    std::vector<Hold>& holds = holds_[keyOf(cell)];
    const bool beenHere = !holds.empty() && holds.back().holder == hold.holder;
    if (beenHere && holds.back().to == hold.from && holds.back().period == hold.period) {
      holds.back().to = hold.to;
      return;
    }
    holds.push_back(hold);
    if (!beenHere) cells.push_back(keyOf(cell));
  });
}

void ReservationTable::erase(int holder, std::vector<int>& cells) {
  for (const int key : cells) {
    std::erase_if(holds_[key], [holder](const Hold& hold) { return hold.holder == holder; });
  }
  cells.clear();
}

const std::vector<Hold>& ReservationTable::holdsOn(Cell cell) const {
  static const std::vector<Hold> none;
  const auto found = holds_.find(keyOf(cell));
  return found == holds_.end() ? none : found->second;
}

}  // namespace headoff
