#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "agent/agent.hpp"
#include "agent/registry.hpp"
#include "search/path_finder.hpp"

namespace headoff {

struct Event {
  double time;
  int agent;  // -1 for the world itself
  std::string type;
  std::string why;
  Value details;  // further fields; `at` puts it on the map
};

using IndexOfId = std::map<std::string, int, std::less<>>;

// All that changes in a run. A copy is a checkpoint.
struct World {
  Grid terrain;                    // as painted
  Grid grid;                       // the same, with covered cells solid
  std::map<int, int> coverCounts;  // by cell index
  std::map<int, char> disguises;
  std::vector<Agent> agents;
  std::shared_ptr<const IndexOfId> indexOfId;
  std::vector<Cloned<Fixture>> fixtures;  // one place for each of the registry's keys
  Value data;                             // the scene's validated keys
  Log<Event> events;
  std::uint64_t seed = 1;
  int tick = 0;
  double now = 0;
  int revision = 0;
  int revisionHeeded = 0;  // agents have been woken for changes up to this one
};

// What behaviours and fixtures see of a run, and the ways in which they may act on it.
class Stage {
 public:
  Stage(World world, const Registry& registry);

  double now() const { return world_.now; }
  // When the next tick after now starts. A free body plans one waypoint, for that time.
  double nextTickTime() const;
  std::uint64_t seed() const { return world_.seed; }
  const Registry& registry() const { return *registry_; }
  // The present value of a top-level key of the scene, validated and with defaults.
  const Value& data(std::string_view key) const { return world_.data[key]; }

  // The map to plan on: the painted tiles, with covered cells solid.
  const Grid& grid() const { return world_.grid; }
  const Grid& terrain() const { return world_.terrain; }
  Mobility mobilityOf(const Agent& agent, int size = 1) const {
    return Mobility(grid(), agent.abilities, size);
  }
  // A cell is solid while it has been covered more often than uncovered. Cells off the map are ignored.
  void cover(Cell cell);
  void uncover(Cell cell);
  // Shows planners this tile in place of the painted one, as under a low box; 0 ends that. Walls stay walls.
  void disguise(Cell cell, char symbol);
  void paint(Cell cell, char symbol);

  // Rises with every change to the map, and with every edit but steering. Compare it to spot a stale plan.
  int revision() const { return world_.revision; }
  // Raises the revision, which wakes every agent that wakes on change.
  void disturb() { ++world_.revision; }
  // Makes one running agent think again now, unless it thinks once in every tick anyway.
  void wake(Agent& agent);

  // Removed and vanished agents keep their place; see isPresent.
  std::vector<Agent>& agents() { return world_.agents; }
  const std::vector<Agent>& agents() const { return world_.agents; }
  // The latest agent with that id, or null.
  Agent* find(std::string_view id);
  const Agent* find(std::string_view id) const;
  bool isPresent(const Agent& agent) const { return agent.presentAt(now()); }
  Vec positionOf(const Agent& agent) const { return agent.plan.positionAt(now()); }
  // The agent's whole track so far, for judging in hindsight.
  std::vector<Waypoint> trackOf(const Agent& agent) const { return agent.track.until(agent.plan, now()); }

  // Replaces the agent's plan from the route's first waypoint on, which must lie on the plan, now or later.
  void follow(Agent& agent, const Route& route);
  // Ends another agent's task, as when it is shot. For one's own, return Next::finish.
  void finish(Agent& agent, Outcome outcome, const std::string& why);

  // Records an event. `why` is one sentence with the numbers that decided it, and becomes the agent's `why`.
  void explain(Agent& agent, const char* type, std::string why, Value details = {});
  void record(Event event) { world_.events.push(std::move(event)); }
  const Log<Event>& events() const { return world_.events; }

  // A search that is counted for the agent and spread over frames when it is long. Without a result, return
  // from think() at once, having changed nothing: it is called again at the same instant, and the same
  // question then continues. Ask only one such question in a thought, or keep the earlier answers.
  std::optional<PathResult> findPath(Agent& agent, Cell from, Cell to, const SearchOptions& options);
  // The same on the painted tiles alone, for those who yield to nothing.
  std::optional<PathResult> findPathOnTerrain(Agent& agent, Cell from, Cell to, const SearchOptions& options);
  // Counted likewise, but all at once.
  PathResult findPathNow(Agent& agent, Cell from, Cell to, const SearchOptions& options);
  // Counts a search of the behaviour's own.
  void countSearch(Agent& agent, std::int64_t expanded);
  // For a behaviour's own long work: the nodes left in this frame, to be counted down. When they run out,
  // keep the work, call suspend() and return from think(). Results must not depend on where it is cut.
  std::int64_t& budget() { return budget_; }
  void suspend() { suspended_ = true; }
  bool suspended() const { return suspended_; }
  // Uncounted: for components, scores and other questions that are not the agent's own planning.
  PathFinder& referenceFinder() const;

  // The run's fixture of this class, or null.
  template <class Kind>
  Kind* fixture() const {
    for (const Cloned<Fixture>& each : world_.fixtures) {
      if (auto* found = each.as<Kind>()) return found;
    }
    return nullptr;
  }

  // Working memory that lasts as long as the stage, one for each class. It is not checkpointed, so results
  // must never depend on what it held. It is emptied when the run jumps to another time.
  template <class Kind>
  Kind& scratch() const {
    static char identity = 0;  // not const, for the same reason as Cloneable's
    std::shared_ptr<void>& slot = scratch_[&identity];
    if (!slot) slot = std::make_shared<Kind>();
    return *static_cast<Kind*>(slot.get());
  }

  // The rest is for the simulation that drives the stage.
  World& world() { return world_; }
  const World& world() const { return world_; }
  void restore(const World& world);
  void resume() { suspended_ = false; }
  std::vector<int> takeWoken() { return std::exchange(woken_, {}); }
  // Stops the agent where it is at `time`, which may be earlier in the present tick.
  void stop(Agent& agent, double time, Outcome outcome);

 private:
  struct Question {
    Cell from;
    Cell to;
    SearchOptions options;
    std::uint64_t stamp;
    const PathFinder* finder;
    bool operator==(const Question&) const = default;
  };

  std::optional<PathResult> ask(PathFinder& finder, Agent& agent, const Question& question);
  void refreshCell(Cell cell);

  World world_;
  const Registry* registry_;
  PathFinder finder_;
  std::unique_ptr<PathFinder> terrainFinder_;
  std::optional<Question> unfinished_;
  std::int64_t budget_ = 0;
  bool suspended_ = false;
  std::vector<int> woken_;
  mutable std::unique_ptr<PathFinder> referenceFinder_;
  mutable std::map<const void*, std::shared_ptr<void>> scratch_;
};

}  // namespace headoff
