#include "tasks/traffic/wording.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace headoff {
namespace {

const char* optionNameOf(const Choice& choice, const Manoeuvre& manoeuvre) {
  if (choice.kind == Choice::Kind::follow) return manoeuvre.cause.isDoor() ? "wait" : "follow";
  return choice.kind == Choice::Kind::goRound ? "go round" : "overtake";
}

std::string nameAndValueOf(const Choice& choice, const Manoeuvre& manoeuvre) {
  const char* name = optionNameOf(choice, manoeuvre);
  if (choice.value < infinity) return say("{} {}", name, decimal(choice.value, 1));
  if (choice.exceeds < infinity) return say("{} over {}", name, decimal(choice.exceeds, 1));
  return say("{} impossible", name);
}

const char* detailKeyOf(const Choice& choice) {
  if (choice.kind == Choice::Kind::follow) return "follow";
  return choice.kind == Choice::Kind::goRound ? "reroute" : "overtake";
}

std::string aboutDetour(const Manoeuvre& detour, const std::string& name) {
  const std::string sentence = say("Leaves its path to avoid {}, and arrives at {} s", name, detour.arrival);
  if (detour.choices.empty()) return sentence + ".";
  const double onPath = detour.choices.front().value;
  if (onPath == infinity) return sentence + "; keeping to it cannot work.";
  return say("{}; keeping to it would take until {} s.", sentence, onPath);
}

std::string aboutValuation(const Manoeuvre& valuation, const std::string& name) {
  std::string values;
  const char* pattern = "Waits for {} ({}).";
  for (const Choice& choice : valuation.choices) {
    values += values.empty() ? "in cells: " : ", ";
    values += nameAndValueOf(choice, valuation);
    const bool overtakes = choice.kind == Choice::Kind::overtake;
    if (overtakes && choice.value < infinity) values += say(" from {}", valuation.overtakesFrom);
    if (choice.chosen && overtakes) pattern = "Follows {} to overtake later ({}).";
    if (choice.chosen && choice.kind == Choice::Kind::goRound) pattern = "Goes round {} ({}).";
  }
  if (valuation.kind == Manoeuvre::Kind::overtake) pattern = "Overtakes {} ({}).";
  return say(pattern, name, values);
}

std::string sentenceFor(const Manoeuvre& manoeuvre, const std::string& name) {
  const Vec at = manoeuvre.where.at;
  switch (manoeuvre.kind) {
    case Manoeuvre::Kind::wait:
      if (manoeuvre.cause.isDoor())
        return say("Waits {} s at {} for {} to open.", manoeuvre.seconds, at, name);
      return say("Waits {} s at {} for {} to clear {}.", manoeuvre.seconds, at, name, manoeuvre.cause.cell);
    case Manoeuvre::Kind::detour:
      return aboutDetour(manoeuvre, name);
    case Manoeuvre::Kind::reroute:
      return say("Goes round {}, which costs {} where the blocked path cost {}.", name,
                 manoeuvre.choices.back().value, manoeuvre.choices.front().value);
    case Manoeuvre::Kind::holdBack:
      return say("Waits {} s at {}, finding no safe way round {}.", manoeuvre.seconds, at, name);
    case Manoeuvre::Kind::stepAside:
      return say("Steps aside for {}, and will be back at {} s.", name, manoeuvre.arrival);
    default:
      return aboutValuation(manoeuvre, name);
  }
}

Value detailsOf(const Stage& stage, const Manoeuvre& manoeuvre) {
  const Conflict& cause = manoeuvre.cause;
  Value details = Value::record({{"at", manoeuvre.where.at}});
  if (cause.isDoor()) {
    details.set("door", cause.cell);
  } else {
    details.set("mover", stage.agents()[cause.owner].id);
  }
  switch (manoeuvre.kind) {
    case Manoeuvre::Kind::wait:
    case Manoeuvre::Kind::holdBack:
      return details.set("seconds", manoeuvre.seconds);
    case Manoeuvre::Kind::detour:
    case Manoeuvre::Kind::stepAside:
      return details.set("arrival", manoeuvre.arrival);
    case Manoeuvre::Kind::reroute:
      return details.set("reroute", manoeuvre.choices.back().value);
    default:
      for (const Choice& choice : manoeuvre.choices) {
        if (choice.value < infinity) details.set(detailKeyOf(choice), choice.value);
      }
      if (!cause.isDoor()) details.set("followEstimate", manoeuvre.followEstimate);
      return details;
  }
}

const char* aboutMethod(TrafficPlan::Method method) {
  switch (method) {
    case TrafficPlan::Method::waiting:
      return "so it waits on the way";
    case TrafficPlan::Method::safeSteps:
      return "so it searches again without the unsafe steps";
    case TrafficPlan::Method::exactMeetings:
      return "but the paper's rule misses that, and claims";
    case TrafficPlan::Method::valuation:
      return "so it values its options there,";
    case TrafficPlan::Method::sippAfterValuation:
      return "and it cannot follow, go round or overtake, so it falls back to SIPP";
    default:
      return "so it plans with safe intervals";
  }
}

const char* aboutTakenGoal(const Conflict& taken) {
  if (taken.until == infinity) return "No path: {} parks on the goal.";
  return taken.isDoor() ? "No path: {} keeps closing on the goal, so it could never stay there."
                        : "No path: {} keeps crossing the goal, so it could never stay there.";
}

const char* aboutBlockedWay(TrafficPlan::Method method) {
  switch (method) {
    case TrafficPlan::Method::waiting:
      return "No path: it keeps to its path, and no wait gets it past {}.";
    case TrafficPlan::Method::safeSteps:
    case TrafficPlan::Method::exactMeetings:
      return "No path: it never waits, and finds no way past {}.";
    default:
      return "No path: there is no safe way past {}.";
  }
}

std::string aboutRoute(const Stage& stage, const TrafficPlan& plan, const PathResult& path, Cell goal) {
  if (plan.method != TrafficPlan::Method::plainPath && plan.isPassable) {
    return say(
        "Its path to {} would meet {} at {} s, which it can pass at a cost; counting that, it arrives at {} "
        "s.",
        goal, nameOf(stage, plan.conflict), plan.conflict.time, plan.journey.arrival());
  }
  if (plan.method != TrafficPlan::Method::plainPath) {
    return say("Its path to {} would meet {} at {} s, {} to arrive at {} s.", goal,
               nameOf(stage, plan.conflict), plan.conflict.time, aboutMethod(plan.method),
               plan.journey.arrival());
  }
  const char* preposition = path.status == PathStatus::partial ? "towards" : "to";
  const char* plural = path.expanded == 1 ? "" : "s";
  return say("Found a path {} {} that costs {}, after {} expansion{}.", preposition, goal, path.cost,
             path.expanded, plural);
}

}  // namespace

std::string nameOf(const Stage& stage, const Conflict& conflict) {
  return conflict.isDoor() ? say("the door at {}", conflict.cell) : quote(stage.agents()[conflict.owner].id);
}

std::string labelOf(const Choice& choice, const Manoeuvre& manoeuvre) {
  const bool isPossible = choice.value < infinity;
  const std::string value = decimal(choice.value, 1);
  switch (choice.kind) {
    case Choice::Kind::keepToPath:
      return say(isPossible ? "stay on the path: {} s" : "stay on the path: impossible", value);
    case Choice::Kind::detour:
      return say("detour: {} s", value);
    case Choice::Kind::blockedPath:
      return "blocked";
    case Choice::Kind::wait:
      return say("wait {} s", choice.value);
    default:
      const bool hasValue = isPossible || choice.exceeds < infinity;
      const bool namesUnit = hasValue && manoeuvre.kind == Manoeuvre::Kind::valuation;
      return say(namesUnit ? "{} cells" : "{}", nameAndValueOf(choice, manoeuvre));
  }
}

const char* eventTypeOf(const Manoeuvre& manoeuvre) {
  if (manoeuvre.kind == Manoeuvre::Kind::overtake) return "overtake";
  return manoeuvre.waits() ? "wait" : "detour";
}

void explainManoeuvre(Stage& stage, Agent& self, const Manoeuvre& manoeuvre) {
  stage.explain(self, eventTypeOf(manoeuvre), sentenceFor(manoeuvre, nameOf(stage, manoeuvre.cause)),
                detailsOf(stage, manoeuvre));
}

Value describeManoeuvre(const Stage& stage, const Manoeuvre& manoeuvre) {
  const bool overtakes = std::ranges::any_of(manoeuvre.choices, [](const Choice& choice) {
    return choice.chosen && choice.kind == Choice::Kind::overtake;
  });
  return detailsOf(stage, manoeuvre).set("type", overtakes ? "overtake" : eventTypeOf(manoeuvre));
}

std::string reasonFor(const Stage& stage, const TrafficPlan& plan, const PathResult& path, Cell goal) {
  if (plan.goalTaken) return say(aboutTakenGoal(*plan.goalTaken), nameOf(stage, *plan.goalTaken));
  if (!plan.journey.exists()) return say(aboutBlockedWay(plan.method), nameOf(stage, plan.conflict));
  std::string reason = aboutRoute(stage, plan, path, goal);
  if (plan.insists) reason += " It had no way round those before it, so they give way.";
  return reason;
}

}  // namespace headoff
