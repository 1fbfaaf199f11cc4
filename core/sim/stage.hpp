#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "scene/registry.hpp"
#include "scene/search_settings.hpp"
#include "scene/tile_format.hpp"
#include "search/path_finder.hpp"
#include "sim/agent.hpp"
#include "sim/system.hpp"

namespace headoff {

struct Event {
  double time;
  int agent;  // -1 for the world itself
  std::string type;
  std::string why;
  Value details;  // further fields; `at` puts it on the map
};

using IndexOfId = std::map<std::string, int, std::less<>>;

// A run at the first moment since its latest input at which nothing was left to do. Doors and shapes may
// move on after that, but its report does not.
struct RunEnd {
  int tick;
  std::size_t eventCount;
  std::vector<Cloned<System>> systems;
};

// All that changes in a run. A copy is a checkpoint.
struct World {
  Grid terrain;                    // as painted
  Grid grid;                       // the same, with covered cells solid
  std::map<int, int> coverCounts;  // by cell index
  std::map<int, char> tileOverrides;
  std::vector<Agent> agents;
  std::shared_ptr<const IndexOfId> indexOfId;
  std::vector<Cloned<System>> systems;  // one place for each of the registry's keys
  Value data;                           // the scene's validated keys
  Log<Event> events;
  std::uint64_t seed = 1;
  int tick = 0;
  int inputsApplied = 0;
  std::shared_ptr<const RunEnd> end;
  bool isHalted = false;  // for want of memory, until the next edit
  double now = 0;
  int revision = 0;
  int coverChanges = 0;
  int revisionHeeded = 0;  // agents have been woken for changes up to this one
};

// For what is kept about every agent in scratch memory, so that it need not look at them all each time.
struct CastChanges {
  std::uint64_t era = 1;    // when it rises, anybody may have changed
  std::vector<int> agents;  // since then only these have, besides the one that is thinking
};

// What behaviours and systems see of a run, and the ways in which they may act on it.
class Stage {
 public:
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

  int tick() const { return world_.tick; }
  double now() const { return world_.now; }
  // When the next tick after now starts. A free body plans one waypoint, for that time.
  double nextTickTime() const;
  // Nothing has been left to do since the latest input, so no agent may move; see RunEnd.
  bool hasEnded() const { return world_.end != nullptr; }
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
  void overrideTile(Cell cell, char symbol);
  int coverCount(Cell cell) const;
  // Rises whenever what lies on a cell changes, also under a cover that hides the change from grid().
  int coverChanges() const { return world_.coverChanges; }
  // Nothing covers or overrides any tile, so grid() and terrain() are alike.
  bool isAsPainted() const { return world_.coverCounts.empty() && world_.tileOverrides.empty(); }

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
  const CastChanges& castChanges() const { return castChanges_; }
  bool isPresent(const Agent& agent) const { return agent.presentAt(now()); }
  Vec positionOf(const Agent& agent) const { return agent.plan.positionAt(now()); }
  // The agent's whole track so far, for judging in hindsight.
  std::vector<Waypoint> trackOf(const Agent& agent) const { return agent.track.until(agent.plan, now()); }

  // Replaces the agent's plan from the route's first waypoint on, which must lie on the plan, now or later.
  void follow(Agent& agent, const Route& route);
  // The cell from which the agent can next change course.
  Cell nextCellOf(const Agent& agent) const { return nearestCell(agent.plan.nextStop(now()).at); }
  // Follows these cells, the first of which is that one, at the agent's own speed. Gives the time of arrival.
  double walk(Agent& agent, const std::vector<Cell>& cells);
  // Ends another agent's task, as when it is shot. For one's own, return Next::finish.
  void finish(Agent& agent, Outcome outcome, const std::string& why);

  // Records an event. `why` is one sentence with the numbers that decided it, and becomes the agent's `why`.
  void explain(Agent& agent, const char* type, std::string why, Value details = {});
  void record(Event event) { world_.events.push(std::move(event)); }
  const Log<Event>& events() const { return world_.events; }

  // Ask before making anything that grows with the map, and report it in bytes() from then on. If the run
  // would pass its limit, this stops the whole run with the reason, and the caller returns at once.
  bool mayAllocate(std::size_t bytes);
  bool isHalted() const { return world_.isHalted; }
  // What behaviours and systems report. Every checkpoint may hold as much again.
  std::uint64_t workingBytes() const;

  // A search that is counted for the agent.
  Request<PathResult> findPath(Agent& agent, Cell from, Cell to, const SearchOptions& options);
  // The same on the painted tiles alone, for those who yield to nothing.
  Request<PathResult> findPathOnTerrain(Agent& agent, Cell from, Cell to, const SearchOptions& options);
  // For requests, which run one at a time: begin a search and co_await the finder. It counts for no agent.
  PathFinder& finder() { return finder_; }
  // For answers that are needed at once, also while a request waits: components, scores and pictures.
  PathFinder& referenceFinder() const;
  // Counts a search of the behaviour's own.
  static void countSearch(Agent& agent, std::int64_t expanded);
  // Takes a small, bounded piece of work off the frame's budget. Anything longer is a request.
  void charge(Budget nodes) { charges_ += nodes; }

  // One place for each of the registry's keys, empty for plain data.
  const std::vector<Cloned<System>>& systems() const { return world_.systems; }
  // A system of the caller's own module, or of one that it depends on.
  template <class Kind>
  Kind& system() {
    return *checked(lookUp<Kind>());
  }
  template <class Kind>
  const Kind& system() const {
    return *checked(lookUp<Kind>());
  }
  // Null when this build leaves out the system's module.
  template <class Kind>
  const Kind* findSystem() const {
    return lookUp<Kind>();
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

  // The rest is for StageControl.
 protected:
  Stage(World world, const Registry& registry);
  ~Stage() = default;

  void paint(Cell cell, char symbol);
  // Stops the agent where it is at `time`, which may be earlier in the present tick.
  void stop(Agent& agent, double time, Outcome outcome);

  World world_;
  CastChanges castChanges_;
  std::vector<int> woken_;
  Budget charges_ = 0;
  mutable std::map<const void*, std::shared_ptr<void>> scratch_;

 private:
  template <class Kind>
  Kind* lookUp() const {
    for (const Cloned<System>& each : world_.systems) {
      if (auto* found = each.as<Kind>()) return found;
    }
    return nullptr;
  }
  template <class Kind>
  static Kind* checked(Kind* system) {
    if (system == nullptr) failForMissingModule();
    return system;
  }
  [[noreturn]] static void failForMissingModule();

  void refreshCell(Cell cell);

  const Registry* registry_;
  PathFinder finder_;
  std::unique_ptr<PathFinder> terrainFinder_;
  mutable std::unique_ptr<PathFinder> referenceFinder_;
};

}  // namespace headoff
