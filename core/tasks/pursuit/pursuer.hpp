#pragma once

#include <optional>
#include <string>

#include "tasks/pursuit/baseline.hpp"
#include "tasks/pursuit/tactic.hpp"

namespace headoff {

// What a chase does however it moves: it keeps track of its target, tells its plans, and is scored.
class Pursuer : public Behaviour {
 public:
  Pursuer(const Value& task, std::unique_ptr<Tactic> tactic);

  Request<Next> think(Stage& stage, Agent& self) final;
  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const final;
  Value answer(const Stage& stage, const Agent& self, std::string_view topic) const final;
  LatestSearch latestSearch(const Stage& stage) const final { return tactic_->latestSearch(stage); }
  Request<std::optional<Score>> score(const Stage& stage, const Agent& self) const final;

 protected:
  // One thought, while there is a target to go after.
  virtual Request<Next> pursue(const ChaseContext& chase) = 0;
  virtual void drawPursuit(const Stage& stage, const Agent& self, const Agent& target,
                           Overlay& overlay) const = 0;

  // Whether the map or the cast has changed since the last call, other than by a timetable.
  bool noteEdits(const Stage& stage);
  // A pursuer may replan at every cell. Each plan becomes its `why`, but few become events.
  void tell(const ChaseContext& chase, const char* type, const std::string& why, const Value& details = {});
  // After an edit, the next plan is news sooner than usual.
  void tellNextPlanSoon(const Stage& stage);

  Cloned<Tactic> tactic_;
  bool heedsTraffic_;

 private:
  std::string method_;
  std::optional<CatchBaseline> baseline_;
  int revision_ = -1;
  double planToldAt_ = -infinity;
  double delayToldAt_ = -infinity;
};

// With the tactic of the task's method, unless another is given.
std::unique_ptr<Behaviour> makePursuer(const Value& validatedTask, std::unique_ptr<Tactic> tactic = nullptr);
std::unique_ptr<Behaviour> makeWalkingPursuer(const Value& validatedTask, std::unique_ptr<Tactic> tactic);
// For a task with `steering`.
std::unique_ptr<Behaviour> makeSteeredPursuer(const Value& validatedTask, std::unique_ptr<Tactic> tactic);

}  // namespace headoff
