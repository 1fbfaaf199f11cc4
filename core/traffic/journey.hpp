#pragma once

#include <vector>

#include "traffic/traffic_view.hpp"

namespace headoff {

// One way of dealing with a blockage.
struct Choice {
  // The first two are valued by their time of arrival, `wait` in seconds, and the rest in cost units counted
  // from the blockage.
  enum class Kind { keepToPath, detour, follow, goRound, overtake, blockedPath, wait };

  Kind kind;
  double value = infinity;  // infinity when it is impossible, or its search was abandoned
  std::vector<Waypoint> route;
  bool chosen = false;
  double exceeds = infinity;  // when its search was abandoned, the value that it could not beat
};

// Something that a walker does about traffic, and the figures that decided it.
struct Manoeuvre {
  enum class Kind {
    wait,       // for `seconds`
    detour,     // leaves the plain path, to end at `arrival`; has choices if they were compared
    valuation,  // takes the best of its choices
    overtake,   // begins what an earlier valuation chose, whose choices it repeats; lasts `seconds`
    reroute,    // reacts by going round; its choices are the blocked path and the way round
    holdBack,   // reacts by waiting for `seconds`
    stepAside,  // and is back at `arrival`
  };

  Kind kind;
  Waypoint where;
  Conflict cause;
  double seconds = 0;
  double arrival = 0;
  std::vector<Choice> choices;
  Waypoint blockedAt;         // where the choices were weighed
  Vec overtakesFrom;          // when overtaking is a possible choice
  double followEstimate = 0;  // in a valuation behind a mover, the paper's figure for following

  // It stays on its path for now, behind whatever is in the way.
  bool waits() const;
};

// A timed route, with the reasons for its shape.
struct Journey {
  std::vector<Waypoint> route;        // empty when there is no way
  std::vector<Manoeuvre> manoeuvres;  // in order of time

  // The following that leads up to it counts too.
  bool isOvertakingAt(double time) const;
  // The overtaking under way, or else the latest manoeuvre, or the first to come. Null once it has overtaken.
  const Manoeuvre* manoeuvreAt(double time) const;
  bool exists() const { return !route.empty(); }
  double arrival() const { return exists() ? route.back().time : infinity; }
};

}  // namespace headoff
