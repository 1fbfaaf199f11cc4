#include "sim/stage.hpp"

#include <stdexcept>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "sim/stage_control.hpp"

namespace headoff {
namespace {

// Catches are looked for, and tracks recorded, over the whole of the present tick.
constexpr double planMemory = 2 * tickSeconds;

Request<PathResult> countedSearch(PathFinder& finder, Agent& agent) {
  co_await finder;
  PathResult path = finder.result();
  Stage::countSearch(agent, path.expanded);
  co_return path;
}

}  // namespace

Stage::Stage(World world, const Registry& registry)
    : world_(std::move(world)), registry_(&registry), finder_(world_.grid) {}

void StageControl::restore(const World& world) {
  world_ = world;
  woken_.clear();
  charges_ = 0;
  scratch_.clear();
}

double Stage::nextTickTime() const {
  const double endOfTick = timeOfTick(world_.tick);
  return now() < endOfTick ? endOfTick : timeOfTick(world_.tick + 1);
}

void Stage::cover(Cell cell) {
  if (!terrain().contains(cell)) return;
  ++world_.coverCounts[terrain().indexOf(cell)];
  refreshCell(cell);
}

void Stage::uncover(Cell cell) {
  if (!terrain().contains(cell)) return;
  const auto entry = world_.coverCounts.find(terrain().indexOf(cell));
  if (entry != world_.coverCounts.end() && --entry->second == 0) world_.coverCounts.erase(entry);
  refreshCell(cell);
}

void Stage::overrideTile(Cell cell, char symbol) {
  if (!terrain().contains(cell)) return;
  world_.tileOverrides.erase(terrain().indexOf(cell));
  if (symbol != 0) world_.tileOverrides.emplace(terrain().indexOf(cell), symbol);
  refreshCell(cell);
}

int Stage::coverCount(Cell cell) const {
  const auto entry = world_.coverCounts.find(terrain().indexOf(cell));
  return entry == world_.coverCounts.end() ? 0 : entry->second;
}

void Stage::paint(Cell cell, char symbol) {
  world_.terrain.set(cell, symbol);
  refreshCell(cell);
}

void Stage::refreshCell(Cell cell) {
  ++world_.coverChanges;
  const int index = terrain().indexOf(cell);
  char symbol = terrain().symbol(cell);
  if (world_.tileOverrides.contains(index) && !terrain().tile(cell).wall)
    symbol = world_.tileOverrides[index];
  if (world_.coverCounts.contains(index)) symbol = Grid::solid;
  if (grid().symbol(cell) == symbol) return;
  world_.grid.set(cell, symbol);
  disturb();
}

void Stage::wake(Agent& agent) {
  if (!agent.running() || !agent.next.wakesOnChange || agent.next.wakeAt <= now()) return;
  agent.next.wakeAt = now();
  woken_.push_back(agent.index);
}

Agent* Stage::find(std::string_view id) {
  const auto entry = world_.indexOfId->find(id);
  return entry == world_.indexOfId->end() ? nullptr : &world_.agents[entry->second];
}

const Agent* Stage::find(std::string_view id) const { return const_cast<Stage*>(this)->find(id); }

void Stage::follow(Agent& agent, const Route& route) {
  agent.plan = agent.plan.continuedWith(route, now() - planMemory);
  ++agent.planVersion;
  castChanges_.agents.push_back(agent.index);
}

double Stage::walk(Agent& agent, const std::vector<Cell>& cells) {
  follow(agent, Route(timeWalk(agent.plan.nextStop(now()), cells, mobilityOf(agent), agent.speed)));
  return agent.plan.endTime();
}

void Stage::stop(Agent& agent, double time, Outcome outcome) {
  if (agent.plan.endTime() > time) follow(agent, Route({{agent.plan.positionAt(time), time}}));
  if (agent.running()) {
    agent.taskOutcome = outcome;
    agent.taskEndedAt = time;
  }
  agent.outcome = outcome;
  agent.outcomeTime = time;
  agent.next = {};
  castChanges_.agents.push_back(agent.index);
  if (!agent.hunted) return;
  for (Agent& other : world_.agents) {
    if (other.next.target == agent.index) wake(other);
  }
}

void Stage::finish(Agent& agent, Outcome outcome, const std::string& why) {
  stop(agent, now(), outcome);
  if (!why.empty()) explain(agent, nameOf(outcome), why);
}

void Stage::explain(Agent& agent, const char* type, std::string why, Value details) {
  agent.why = why;
  record({now(), agent.index, type, std::move(why), std::move(details)});
}

std::uint64_t Stage::workingBytes() const {
  std::uint64_t bytes = 0;
  for (const Agent& agent : agents()) bytes += agent.behaviour->bytes();
  for (const Cloned<System>& system : systems()) bytes += system ? system->bytes() : 0;
  return bytes;
}

bool Stage::mayAllocate(std::size_t bytes) {
  constexpr std::uint64_t bytesOfAnEvent = 256;
  constexpr std::uint64_t limit = std::uint64_t{limits::runMegabytes} << 20;
  if (isHalted()) return false;
  std::uint64_t history = events().size() * bytesOfAnEvent;
  for (const Agent& agent : agents()) history += agent.track.bytes();
  if (workingBytes() + bytes + history <= limit) return true;

  const bool isMostlyHistory = history > limit / 2;
  const std::string why =
      say("The run stops at {} s, since its {} would take more than {} MB. {}", now(),
          isMostlyHistory ? "tracks and events" : "fields", limits::runMegabytes,
          isMostlyHistory ? "Use fewer agents, or a shorter run." : "Use a smaller map, or fewer goals.");
  world_.isHalted = true;
  record({now(), -1, "limit", why});
  for (Agent& agent : agents()) {
    if (!agent.running()) continue;
    stop(agent, now(), Outcome::stopped);
    agent.wasHalted = true;
    agent.why = why;
  }
  return false;
}

void StageControl::forgetPast() {
  world_.events.forgetOld();
  for (Agent& agent : agents()) {
    agent.track.forgetOld();
    agent.behaviour->forgetPast();
  }
  for (const Cloned<System>& system : systems()) {
    if (system) system->forgetPast();
  }
}

Request<PathResult> Stage::findPath(Agent& agent, Cell from, Cell to, const SearchOptions& options) {
  finder_.begin(from, to, options);
  return countedSearch(finder_, agent);
}

Request<PathResult> Stage::findPathOnTerrain(Agent& agent, Cell from, Cell to, const SearchOptions& options) {
  if (isAsPainted()) return findPath(agent, from, to, options);
  if (!terrainFinder_) terrainFinder_ = std::make_unique<PathFinder>(world_.terrain);
  terrainFinder_->begin(from, to, options);
  return countedSearch(*terrainFinder_, agent);
}

void Stage::countSearch(Agent& agent, std::int64_t expanded) {
  ++agent.searches;
  agent.expanded += expanded;
}

void Stage::failForMissingModule() { throw std::logic_error("a module lacks one that it depends on"); }

PathFinder& Stage::referenceFinder() const {
  if (referenceFinder_) return *referenceFinder_;
  referenceFinder_ = std::make_unique<PathFinder>(world_.grid);
  // What a search has labelled within its budget is then not labelled again at once.
  referenceFinder_->shareWith(finder_);
  return *referenceFinder_;
}

}  // namespace headoff
