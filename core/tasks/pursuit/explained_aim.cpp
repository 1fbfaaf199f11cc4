#include "tasks/pursuit/explained_aim.hpp"

#include "base/text.hpp"

namespace headoff {
namespace {

std::string reasonFor(const Aim& aim, const std::string& target) {
  const char* note = aim.stopsShort ? ", short of a wall" : "";
  const auto headsFor = [&](const char* place) {
    return say("Heads for the {} of {}, at {}", place, target, aim.cell);
  };
  switch (aim.rule) {
    case AimRule::target:
      return say("Aims at {} itself, at {}", target, aim.cell);
    case AimRule::ahead:
      return say("Aims ahead of {}, at {}", target, aim.cell);
    case AimRule::closingTime:
      return say("Would meet in {} s, so aims at {}{}", aim.leadSeconds, aim.cell, note);
    case AimRule::presentDistance:
      return say("Is {} s from {}, so aims at {}{}", aim.leadSeconds, target, aim.cell, note);
    case AimRule::destination:
      return headsFor("destination");
    case AimRule::noDestination:
      return say("Knows no destination of {}, so aims at its cell, {}", target, aim.cell);
    case AimRule::junctionOnRoute:
      return headsFor("next junction");
    case AimRule::junctionAhead:
      return headsFor("next turning");
    case AimRule::iteration:
    case AimRule::closingOff:
    case AimRule::earliestCatch:
      break;
  }
  return {};
}

}  // namespace

ExplainedAim explainAim(const Aim& aim, const Stage& stage, const Agent& target) {
  ExplainedAim explained{aim, reasonFor(aim, target.id), {}, {}};
  const bool leadsByTime = aim.rule == AimRule::closingTime || aim.rule == AimRule::presentDistance;
  if (leadsByTime) explained.details.set("closingTime", aim.leadSeconds);
  if (leadsByTime || aim.rule == AimRule::ahead || aim.rule == AimRule::junctionAhead) {
    explained.workings.add(Form::line, Role::predicted, "Predicted route",
                           {stage.positionOf(target), aim.cell.centre()});
  }
  return explained;
}

void drawWorkings(Overlay& overlay, const ExplainedAim& aim, const Agent& self) {
  for (const Shape& shape : aim.workings.shapes()) {
    overlay.setOwner(shape.agent >= 0 ? shape.agent : self.index);
    if (shape.form == Form::label) {
      overlay.label(shape.role, {shape.numbers.data()[0], shape.numbers.data()[1]}, shape.text);
    } else {
      overlay.add(shape.form, shape.role, shape.legend.c_str(), shape.numbers);
    }
  }
  overlay.setOwner(self.index);
}

void drawAim(Overlay& overlay, Vec at, const Agent& self, double ownTime, const Agent& target,
             double targetTime) {
  overlay.add(Form::markers, Role::aim, "Aim", {at});
  if (targetTime == infinity) return;
  if (decimal(ownTime, 1) == decimal(targetTime, 1)) {
    overlay.label(Role::aim, at, say("both at {} s", decimal(ownTime, 1)));
    return;
  }
  overlay.label(Role::aim, at,
                say("{} {} s · {} {} s", self.id, decimal(ownTime, 1), target.id, decimal(targetTime, 1)));
}

}  // namespace headoff
