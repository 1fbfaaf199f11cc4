#pragma once

#include <memory>
#include <string>

#include "sim/stage.hpp"
#include "tasks/traffic/rule.hpp"

namespace headoff {

class OwnSearch;

// Where a navigator should take its agent.
struct MoveOrder {
  Cell goal;
  SearchOptions search;
  int target = -1;    // a pursuer and its target may share cells
  bool stays = true;  // the agent parks at the goal, which must then be safe for ever
  std::shared_ptr<const OwnSearch> ownSearch;  // null for the built-in one
  bool operator==(const MoveOrder&) const = default;
};

struct Progress {
  enum class State {
    moving,  // or waiting for a mover
    arrived,
    noPath,
  };
  State state = State::moving;
  double wakeAt = infinity;  // call lead() again by then
  bool replanned = false;    // it made a new plan in this call; the caller explains that with a `plan` event
  std::string why;           // for a new plan, an arrival or noPath
};

// Walks an agent to a cell under one `traffic` rule. It explains its own waits, detours and overtakes.
class Navigator : public Polymorphic<Navigator> {
 public:
  // Await it in every thought. It searches only when the order has changed or the plan has gone stale.
  virtual Request<Progress> lead(Stage& stage, Agent& self, MoveOrder order) = 0;
  // From choosing to overtake until it is past. A new plan would be blocked further on, and miss the chance.
  virtual bool isOvertaking(double now) const = 0;

  // The path ahead, the last search's visited cells and frontier, and any options weighed.
  virtual void draw(const Stage& stage, const Agent& self, Overlay& overlay) const = 0;
  virtual Value answer(const Stage& stage, const Agent& self, std::string_view topic) const = 0;
  virtual LatestSearch latestSearch(const Stage& stage) const = 0;
  // The journey beside the best possible: its cost, or with movers about, its arrival.
  virtual Request<std::optional<Score>> score(const Stage& stage, const Agent& self) const = 0;
};

std::unique_ptr<Navigator> makeNavigator(const TrafficRule& rule);
std::unique_ptr<Navigator> makeNavigator(const Value& validatedTask);

}  // namespace headoff
