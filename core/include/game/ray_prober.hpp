#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "space/tile.hpp"

namespace headoff::game {

// The share of the level segment, from 0 to 1, before it hits the game's geometry; nothing if it is clear.
// A segment that starts inside something has the share 0.
using Cast = std::function<std::optional<double>(Vec from, Vec to, double height)>;

// All lengths are in the game's own unit.
struct RayProberSettings {
  double speed = 4;
  // The body is an upright square box. Heights that are left out keep a person's proportions to its width.
  double width = 0.6;
  std::optional<double> height;
  std::optional<double> crouched;
  std::optional<double> jump;
  Abilities abilities;  // to jump, crawl or squeeze
};

enum class ProberAction { walk, jump, crawl, squeeze, goAround, arrived, stuck };

struct ProberMove {
  Vec velocity;
  ProberAction action = ProberAction::walk;
  double feet = 0;  // their height above the ground
  // Of its last way round: how far aside, negative to its right where y grows downwards.
  double sidestep = 0;
};

// The last two hold both ends of each probe for a way round.
struct ProberShapes {
  std::vector<Vec> wayRound;
  std::vector<Vec> hits;
  std::vector<Vec> misses;
};

// Blood 2's probing, for a body with no map whose position the game keeps. Bad input throws an Error.
class RayProber {
 public:
  RayProber(const RayProberSettings& settings, Cast cast);
  ~RayProber();
  RayProber(const RayProber&) = delete;
  RayProber& operator=(const RayProber&) = delete;

  // What to do for the coming `seconds`. If the cast throws, it is as if this had not been called.
  ProberMove update(double seconds, Vec at, Vec goal);
  ProberShapes explain() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace headoff::game
