#include "tasks/pursuit/aiming.hpp"
#include "tasks/pursuit/methods.hpp"

// The methods whose aim depends on the present instant alone.
namespace headoff {
namespace {

class RuleTactic : public Cloneable<RuleTactic, AimingTactic> {
 public:
  using AimFunction = Aim (*)(const ChaseState&);
  RuleTactic(const Value& task, AimFunction aim) : Cloneable(task), aim_(aim) {}

 private:
  Request<ExplainedAim> choose(const ChaseContext& chase) override {
    return explainAim(aim_(chase.state()), chase.stage, chase.target);
  }

  AimFunction aim_;
};

class PositionTactic : public Cloneable<PositionTactic, AimingTactic> {
 public:
  explicit PositionTactic(const Value& task)
      : Cloneable(task), lead_{task["lead"].number(), readLeadSeconds(task)} {}

 private:
  Request<ExplainedAim> choose(const ChaseContext& chase) override {
    return explainAim(aimAhead(chase.state(), lead_), chase.stage, chase.target);
  }

  Lead lead_;
};

std::unique_ptr<Tactic> aimingBy(RuleTactic::AimFunction aim, const Value& task) {
  return std::make_unique<RuleTactic>(task, aim);
}

}  // namespace

ChaseMethod sightMethod() {
  return {{"sight", "Runs to where the target is now, and so trails it.", withSearchParams()},
          [](const Value& task) { return aimingBy(aimAtTarget, task); }};
}

ChaseMethod destinationMethod() {
  return {
      {"destination", "Goes to where the target is heading, and waits there.",
       withSearchParams({Param::flag("junction", "Head for the target's next junction instead.", false)})},
      [](const Value& task) {
        return aimingBy(task["junction"].flag() ? aimAtJunction : aimAtDestination, task);
      }};
}

ChaseMethod positionMethod() {
  return {
      {"position", "Aims a fixed distance or time ahead of the target.",
       withSearchParams({Param::number("lead", "How far ahead of the target to aim.", 1, 0, 20, "cells"),
                         leadSecondsParam()})},
      [](const Value& task) -> std::unique_ptr<Tactic> { return std::make_unique<PositionTactic>(task); }};
}

ChaseMethod closingTimeMethod() {
  return {{"closing-time", "Aims where the two would meet if there were no walls.", withSearchParams()},
          [](const Value& task) { return aimingBy(aimByClosingTime, task); }};
}

ChaseMethod paperClosingTimeMethod() {
  return {{"closing-time-paper", "Leads the target by the time needed to reach where it is now.",
           withSearchParams()},
          [](const Value& task) { return aimingBy(aimByPresentDistance, task); }};
}

}  // namespace headoff
