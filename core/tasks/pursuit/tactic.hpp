#pragma once

#include <optional>
#include <string>

#include "pursuit/chase_state.hpp"
#include "sim/stage.hpp"
#include "tasks/pursuit/explained_aim.hpp"
#include "traffic/traffic_view.hpp"

namespace headoff {

// Who is chasing whom, in one thought.
struct ChaseContext {
  Stage& stage;
  Agent& self;
  const Agent& target;

  ChaseState state() const;
  double gap() const { return distance(stage.positionOf(self), stage.positionOf(target)); }
  double reach() const { return self.traits().reach; }
  bool isWithinReach() const { return gap() <= reach(); }
  // When to look again: at the next cell centre, or, when standing, after the target has gone a quarter cell.
  double nextLook() const;
  // The movers that the pursuer has to reckon with. One that insists expects all planners to give way.
  TrafficView traffic(bool heedsMovers, bool insists = false) const;
  // Follows the route, and tells those who must give way to it.
  void takeRoute(const Route& route, bool heedsMovers, bool insists = false) const;
  // Why to give up after failing to find a way, or nothing while the target may yet come near.
  Request<std::optional<std::string>> reasonToGiveUp() const;
  // For the end of such a reason, when there are doors, shapes or boxes: ", since a closed door shuts the
  // way".
  std::string noteOnObstacles() const;
};

// What a pursuer settled on in one thought.
struct ChaseDecision {
  double wakeAt = infinity;
  std::string why;      // only for a new plan, or for giving up
  Value details;        // further fields of the `plan` event
  bool isFirm = false;  // it rests on a timetable, so it may turn the pursuer round for any gain
  bool givesUp = false;

  static ChaseDecision giveUp(std::string why) { return {.why = std::move(why), .givesUp = true}; }
};

// How one method pursues. It is copied into checkpoints, like a Behaviour.
class Tactic : public Polymorphic<Tactic> {
 public:
  // Where to head for. A steered body asks only this.
  virtual Request<ExplainedAim> choose(const ChaseContext& chase) = 0;
  // Plans the walk of one who keeps to the grid.
  virtual Request<ChaseDecision> decide(const ChaseContext& chase) = 0;
  virtual void draw(const Stage& stage, const Agent& self, const Agent& target, Overlay& overlay) const = 0;
  virtual Value answer(const Stage& stage, const Agent& self, std::string_view topic) const = 0;
  virtual LatestSearch latestSearch(const Stage& stage) const = 0;
};

}  // namespace headoff
