#pragma once

#include <optional>
#include <vector>

#include "tasks/pursuit/aiming.hpp"

namespace headoff {

// The interception paper's search for a meeting point on a known route: start at its end, and move the aim
// back while the pursuer would be early.
class Iteration {
 public:
  // `rounds` and `knowsMap`.
  static Params params();
  // Whether the pursuer knows both the route and the map.
  static bool applies(const Sighting& sighting);

  // Keeps its answer until the route or the map changes. Nothing while the stage is suspended.
  std::optional<Aim> aim(const Sighting& sighting);

 private:
  struct Round {
    Waypoint meeting;  // with the target's time there
    double arrival;    // the pursuer's
  };

  bool isStale(const Sighting& sighting) const;
  std::optional<Waypoint> nextGuess(const Sighting& sighting) const;
  Aim conclude(const Sighting& sighting) const;

  std::vector<Round> rounds_;
  std::shared_ptr<const Aim> answer_;
  int revision_ = -1;
  int routeVersion_ = -1;
};

// The paper's rule for a target whose route is not known: closing time in the open, and otherwise position.
Aim aimInRealTime(const Sighting& sighting, double closeRange, double densityLimit);
constexpr double defaultCloseRange = 12;
constexpr double defaultDensityLimit = 0.1;

}  // namespace headoff
