#pragma once

#include <cstdint>
#include <string>

#include "base/random.hpp"
#include "base/route.hpp"
#include "scene/schema.hpp"
#include "sim/agent_settings.hpp"
#include "sim/behaviour.hpp"
#include "sim/track.hpp"
#include "space/timed_walk.hpp"

namespace headoff {

// How an agent looks, to the page and to other agents' senses. Its behaviour keeps this up to date.
struct Pose {
  Vec facing{1, 0};  // follows the agent's motion; set it to look round while standing
  double width = 0.8;
  bool isBox = false;
  double lift = 0;
  bool crouched = false;
};

struct Agent {
  int index = 0;
  std::string id;
  AgentSettings settings;
  double speed = 1;
  Abilities abilities;
  Random random;  // its own stream, so that one agent's draws never disturb another's

  Route plan;
  int planVersion = 0;     // rises with every new plan
  bool announced = false;  // others may rely on the whole plan as a timetable
  Cell heldDirection;      // what the player is pressing
  Pose pose;

  Outcome outcome = Outcome::running;
  double outcomeTime = infinity;
  // The same when its task ended. Being caught or shot afterwards changes only those above.
  Outcome taskOutcome = Outcome::running;
  double taskEndedAt = infinity;
  bool wasCaught = false;
  bool wasHalted = false;  // the whole run was stopped for want of memory
  bool removed = false;
  std::string why;  // the reason for its latest decision
  int searches = 0;
  std::int64_t expanded = 0;
  Track track;

  // The scheduler's own.
  Cloned<Behaviour> behaviour;
  Next next;
  double thoughtAt = -infinity;
  int thoughtsThen = 0;
  bool hunted = false;

  const Traits& traits() const { return behaviour->traits(); }
  bool running() const { return outcome == Outcome::running; }
  bool presentAt(double time) const {
    return !removed && (plan.ending() != Ending::vanish || time < plan.endTime());
  }
};

}  // namespace headoff
