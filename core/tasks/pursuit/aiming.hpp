#pragma once

#include <optional>
#include <string>

#include "tasks/pursuit/tactic.hpp"
#include "tasks/traffic/navigator.hpp"

namespace headoff {

// The chase as the pursuer sees it when it picks an aim.
struct Sighting {
  Stage& stage;
  Agent& self;
  const Agent& target;
  const Value& task;
  Mobility mobility;  // the pursuer's
  Waypoint from;      // the cell centre from which it can set out
  Vec position;       // the target's
  Vec velocity;
};

// The cell that a method heads for.
struct Aim {
  Cell cell;
  std::string reason;            // starts the plan's `why`, as in "Aims at thief itself, at (4, 2)"
  double targetTime = infinity;  // when the target is expected there
  bool isFirm = false;
  Overlay workings;
  Value details;
};

// The methods that pick a cell and leave the way there to a navigator.
class AimingTactic : public Tactic {
 public:
  explicit AimingTactic(const Value& task) : task_(task), navigator_(makeNavigator(task)) {}

  Decision decide(Stage& stage, Agent& self, const Agent& target) final;
  void draw(const Stage& stage, const Agent& self, const Agent& target, Overlay& overlay) const override;
  Value answer(const Stage& stage, const Agent& self, std::string_view topic) const final;

 protected:
  // Called at every cell centre. Returns nothing when it has suspended the stage.
  virtual std::optional<Aim> choose(const Sighting& sighting) = 0;
  void forgetWay() { navigator_ = makeNavigator(task_); }

 private:
  Progress walk(Stage& stage, Agent& self, const Agent& target);
  Decision announce(const Agent& self, const Agent& target) const;

  Value task_;
  Cloned<Navigator> navigator_;
  std::shared_ptr<const Aim> aim_;
  bool isResuming_ = false;
};

// A tactic whose aim depends on the sighting alone.
std::unique_ptr<Tactic> aimingBy(Aim (*rule)(const Sighting&), const Value& task);

// The method's own settings, followed by those of its searches.
Params withSearchParams(Params own = {});

// Rules that other methods fall back on.
Aim aimAtTarget(const Sighting& sighting);
Aim aimAhead(const Sighting& sighting, double cells);
Aim aimByClosingTime(const Sighting& sighting);

// Marks a meeting point with both arrival times.
void drawAim(Overlay& overlay, Vec at, const Agent& self, double ownTime, const Agent& target,
             double targetTime);

}  // namespace headoff
