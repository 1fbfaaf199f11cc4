#include "tasks/fleet/joint_go.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "sim/drawing.hpp"
#include "tasks/fleet/running_fleet.hpp"
#include "tasks/fleet/wording.hpp"
#include "tasks/traffic/diagram.hpp"
#include "tasks/traffic/walk_plan.hpp"

namespace headoff {
namespace {

// Narrow enough not to touch the one that it follows round a corner.
constexpr double widthInAFleet = 0.7;

// One member of the fleet. The fleet moves it, so it only watches for its own arrival.
class JointGo : public Cloneable<JointGo, Behaviour> {
 public:
  explicit JointGo(const Value& task)
      : goal_(task["to"].cell()), asksForSearch_(task["algorithm"].text() != "auto") {
    traits_ = {.plansAroundOthers = true, .keepsLockstep = true, .destination = goal_};
  }

  Request<Next> think(Stage& stage, Agent& self) override {
    self.pose.width = widthInAFleet;
    began_ = std::min(began_, stage.now());
    RunningFleet& fleet = RunningFleet::of(stage);
    co_await fleet.heedEdits(stage);
    const FleetMember* member = fleet.plan().memberFor(self);
    cost_ = best_ = infinity;
    if (!self.running() || member == nullptr || !member->getsHome) co_return Next::whenDisturbed();

    const Lockstep& lockstep = fleet.plan().lockstep();
    const double stepsBefore = (lockstep.start - began_) / lockstep.beat;
    cost_ = stepsBefore + member->course->cost();
    best_ = stepsBefore + member->stepsAlone;
    const double arrival = lockstep.timeOf(member->course->cost());
    if (stage.now() < arrival) co_return Next::at(arrival);
    fleet.finish(stage, self, Outcome::arrived, say("Reached {} at {} s.", goal_, stage.now()));
    co_return Next::whenDisturbed();
  }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override {
    // A large fleet's paths are a tangle, and it draws its goals itself.
    if (!isExplained(stage)) return;
    if (self.plan.endTime() > stage.now()) {
      overlay.add(Form::line, Role::path, "Path", pointsAhead(self.plan, stage.now()));
    }
    overlay.add(Form::markers, Role::goal, "Goal", {goal_.centre()});
  }

  Value answer(const Stage& stage, const Agent& self, std::string_view topic) const override {
    if (topic == "way") {
      Value points = Value::list();
      for (const Vec point : pointsAhead(self.plan, stage.now())) points.push(point.x).push(point.y);
      return points;
    }
    return topic == "diagram" ? timeDiagram(stage, self) : Value();
  }

  Request<std::optional<Score>> score(const Stage& stage, const Agent& self) const override {
    const RunningFleet* fleet = RunningFleet::find(stage);
    if (fleet == nullptr) return std::nullopt;
    Score score{"joint", "cost"};
    if (cost_ == infinity || !(self.running() || self.taskOutcome == Outcome::arrived)) {
      score.verdict = self.why;
      return score;
    }
    score.value = cost_;
    score.best = best_;
    score.verdict = cost_ == best_ ? "As soon as if it were alone. "
                                   : say("Takes {} steps, where alone it would take {}. ", cost_, best_);
    score.verdict += aboutFleetCost(fleet->plan());
    if (asksForSearch_) score.verdict += " The fleet's search ran in place of its own.";
    return score;
  }

 private:
  Cell goal_;
  bool asksForSearch_;
  double began_ = infinity;
  // In steps. The best counts from where it was when the fleet last planned.
  double cost_ = infinity;
  double best_ = infinity;
};

// Free bodies, and those who walk the graph, follow no traffic rule.
bool isJoint(const Value& task) {
  return task["traffic"].text() == "joint" && !task.has("steering") && task["to"].isList();
}

void checkJointSize(const Value& task, const std::string& field, const Context& /*context*/) {
  if (isJoint(task) && task["size"].integer() > 1) {
    refuse(fieldOf(field, "size"), "must be 1 for an agent that plans jointly.");
  }
}

}  // namespace

void addJointRule(TaskType& go) {
  go.addOptions("traffic",
                {{"joint", "Plans with all who have this rule, in lockstep. Solves crowds and puzzles."}});
  go.addRule(checkJointSize);
  go.addVariant(isJoint, construct<JointGo>);
}

}  // namespace headoff
