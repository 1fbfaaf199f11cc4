#pragma once

#include <string>
#include <vector>

#include "tasks/traffic/rule.hpp"
#include "tasks/traffic/timed_search.hpp"

namespace headoff {

// An event that is due when the agent gets that far.
struct Note {
  double time;
  const char* type;
  int mover;
  std::string why;
  Value details;
};

// One way of dealing with a blockage.
struct Choice {
  std::string label;  // with its value, such as "follow 42"
  std::vector<Waypoint> route;
  bool chosen = false;
};

struct Blockage {
  Waypoint where;
  std::vector<Choice> choices;
};

// A timed route, with the reasons for its shape.
struct Journey {
  std::vector<Waypoint> route;
  std::vector<Note> notes;          // in order of time
  std::vector<Blockage> blockages;  // likewise
  Numbers visited;
  Numbers frontier;
};

// What the rules have to work with while they make one plan.
struct Planning {
  Stage& stage;
  const Traffic& traffic;
  SearchBatch& batch;
  const TrafficRule& rule;
  Cell goal;
  bool stays;

  // One who does not stay at its goal still needs time to get out of it again.
  double timeToLeave() const { return 2 / traffic.speed(); }
  TimedQuery query(Waypoint start, Caution caution) const {
    return {.start = start, .goal = goal, .stays = stays, .caution = caution, .lingers = timeToLeave()};
  }
  const TimedSearch& search(TimedQuery query, bool counted = true) const {
    return batch.run(stage, std::move(query), traffic, counted);
  }
  // Wait-move: takes each step of the path as early as is safe.
  const TimedSearch& keepTo(Waypoint start, std::vector<Cell> path, bool counted = true) const;
  std::vector<Waypoint> walk(Waypoint start, const std::vector<Cell>& path) const {
    return timeWalk(start, path, traffic.mobility(), traffic.speed());
  }
  // What makes the route wait at that waypoint.
  std::optional<Conflict> causeOfWait(const std::vector<Waypoint>& route, std::size_t index) const;
  // Says where, and for whom.
  Value detailsOf(Waypoint where, const Conflict& conflict) const;
};

// Whether a search's visited cells are worth keeping for the map.
bool isWorthTracing(const Stage& stage, std::size_t visited = 0);

// Adds a `wait` note for each run of waits for one mover.
void noteWaits(Journey& journey, const Planning& planning);

// The options at the blockage that the agent is nearest to in time.
void drawOptions(const Journey& journey, double now, Overlay& overlay);

}  // namespace headoff
