#include "tasks/mind/conditions.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace headoff {
namespace {

// Times are differences of ticks, which rounding can leave just short.
bool hasReached(double age, double seconds) { return age >= seconds - 1e-9; }

Param secondsParam(const char* description, double fallback) {
  return Param::number("seconds", description, fallback, 0, 86400, "s");
}

double unsensedFor(const Facts& facts) { return facts.stage.now() - facts.senses.sensedAt; }
double awareFor(const Facts& facts) { return facts.stage.now() - facts.senses.awareSince; }
double unhitFor(const Facts& facts) { return facts.stage.now() - facts.combat.hitTimeOf(facts.self); }

double distanceToPlace(const Facts& facts, const Condition& condition) {
  return distance(facts.stage.positionOf(facts.self), condition.settings["cell"].point());
}

// Drawn from the time and not from a stream, so that asking more often does not raise the odds.
double drawOf(const Facts& facts, const Condition& condition) {
  Hasher hasher;
  hasher.addInteger(facts.stage.seed()).addText(facts.self.id).addInteger(condition.serial);
  return Random(hasher.addNumber(std::floor(facts.stage.now() / condition["every"] + 1e-9)).value())
      .fraction();
}

std::string tellSight(const Facts& facts, const Condition& /*condition*/) {
  const double range = facts.senses.ranges.sight;
  if (!facts.senses.sees)
    return say("does not see {} within its sight of {}", facts.targetName(), inCells(range));
  return say("sees {} {} away, within its sight of {}", facts.targetName(), inCells(facts.distanceToTarget()),
             range);
}

std::string tellHearing(const Facts& facts, const Condition& /*condition*/) {
  if (facts.senses.hears)
    return say("hears {} {} away", facts.targetName(), inCells(facts.distanceToTarget()));
  return say("does not hear {} within {}", facts.targetName(), inCells(facts.senses.ranges.hearing));
}

std::string tellSensing(const Facts& facts, const Condition& condition) {
  if (facts.senses.sees) return tellSight(facts, condition);
  if (facts.senses.hears) return tellHearing(facts, condition);
  return say("does not see {} within {}, or hear steps within {}", facts.targetName(),
             inCells(facts.senses.ranges.sight), facts.senses.ranges.hearing);
}

std::string tellUnsensed(const Facts& facts, double limit) {
  if (unsensedFor(facts) == infinity)
    return say("has not sensed {} in {} s", facts.targetName(), facts.mindAge);
  return say("last sensed {} {} s ago, against a limit of {} s", facts.targetName(), unsensedFor(facts),
             limit);
}

std::string tellKnowledge(const Facts& facts, const Condition& condition) {
  const Senses& senses = facts.senses;
  if (senses.sees || senses.hears) return tellSensing(facts, condition);
  if (senses.lastKnown || unsensedFor(facts) == infinity ||
      hasReached(unsensedFor(facts), senses.ranges.memory)) {
    return tellUnsensed(facts, senses.ranges.memory);
  }
  return say("its target is down at {} s", facts.stage.now());
}

std::string tellLineOfFire(const Facts& facts, const Condition& condition) {
  const Agent* target = facts.target();
  if (!facts.senses.sees || target == nullptr) return tellSight(facts, condition);
  if (const Agent* other = bystanderBetween(facts.stage, facts.self, *target)) {
    return say("{} stands in the {} between it and {}", other->id, inCells(facts.distanceToTarget()),
               target->id);
  }
  const bool inRange = facts.distanceToTarget() <= condition["range"];
  return say(inRange ? "has a clear line of {} to {}, within its range of {}"
                     : "is {} from {}, beyond its range of {}",
             inCells(facts.distanceToTarget()), target->id, condition["range"]);
}

std::string tellAction(const Facts& facts, const Condition& /*condition*/) {
  const char* result = facts.action == Status::success ? "is done" : "is not done";
  return say("its action {} after {} s", facts.action == Status::failure ? "has failed" : result,
             facts.stateAge);
}

std::vector<ConditionType> declareConditions() {
  using F = const Facts&;
  using C = const Condition&;
  std::vector<ConditionType> types;
  const auto add = [&](const char* name, const char* description, Params params, bool (*holds)(F, C),
                       std::string (*tell)(F, C)) {
    types.push_back({{name, description, std::move(params)}, holds, tell});
  };
  add(
      "sees", "The target is in its sight cone, and not hidden.", {},
      [](F facts, C) { return facts.senses.sees; }, tellSight);
  add(
      "hears", "It hears the target's steps, or a shot gives the target away.", {},
      [](F facts, C) { return facts.senses.hears; }, tellHearing);
  add(
      "senses", "It sees or hears the target.", {},
      [](F facts, C) { return facts.senses.sees || facts.senses.hears; }, tellSensing);
  add(
      "knows", "It still has a last known position of the target.", {},
      [](F facts, C) { return facts.senses.lastKnown.has_value(); }, tellKnowledge);
  add(
      "aware", "It has known of the target for this long.", {secondsParam("Its time to react.", 0.5)},
      [](F facts, C it) { return hasReached(awareFor(facts), it["seconds"]); },
      [](F facts, C it) {
        return say("has known of {} for {} s, and reacts after {} s", facts.targetName(),
                   std::max(0.0, awareFor(facts)), it["seconds"]);
      });
  add(
      "lost", "It has neither seen nor heard the target for this long.", {secondsParam("Its patience.", 5)},
      [](F facts, C it) { return hasReached(unsensedFor(facts), it["seconds"]); },
      [](F facts, C it) { return tellUnsensed(facts, it["seconds"]); });
  add(
      "clear-shot", "It sees the target within range, and nobody is in the way.",
      {Param::number("range", "The longest shot.", 6, 0, 100, "cells")},
      [](F facts, C it) { return facts.distanceToTarget() <= it["range"] && facts.hasClearLine(); },
      tellLineOfFire);
  add(
      "near", "The target is this near in a straight line, sensed or not.",
      {Param::number("distance", "How near.", 3, 0, 10000, "cells")},
      [](F facts, C it) { return facts.distanceToTarget() <= it["distance"]; },
      [](F facts, C it) {
        return say("is {} from {}, against a limit of {}", inCells(facts.distanceToTarget()),
                   facts.targetName(), it["distance"]);
      });
  add(
      "at", "It is at a place, or near it.",
      {Param::cell("cell", "The place.").required(),
       Param::number("distance", "How near.", 0.5, 0, 10000, "cells")},
      [](F facts, C it) { return distanceToPlace(facts, it) <= it["distance"]; },
      [](F facts, C it) {
        return say("is {} from {}, against a limit of {}", inCells(distanceToPlace(facts, it)),
                   it.settings["cell"].point(), it["distance"]);
      });
  add(
      "hurt", "Its health is below a level.", {Param::number("below", "The level.", 50, 0, 1e6)},
      [](F facts, C it) { return facts.combat.healthOf(facts.self) < it["below"]; },
      [](F facts, C it) {
        return say("has {} health, against a limit of {}", facts.combat.healthOf(facts.self), it["below"]);
      });
  add(
      "hit", "A shot has hit it lately.", {secondsParam("How lately.", 2)},
      [](F facts, C it) { return !hasReached(unhitFor(facts), it["seconds"]); },
      [](F facts, C it) {
        if (unhitFor(facts) == infinity) return say("has not been hit in {} s", facts.mindAge);
        return say("was hit {} s ago, against a limit of {} s", unhitFor(facts), it["seconds"]);
      });
  add(
      "timer", "It has been in its present state for this long.", {secondsParam("How long.", 1)},
      [](F facts, C it) { return hasReached(facts.stateAge, it["seconds"]); },
      [](F facts, C it) {
        return say("has spent {} s of {} s in its state", facts.stateAge, it["seconds"]);
      });
  add(
      "clock", "The mind has been running for this long.", {secondsParam("How long.", 1)},
      [](F facts, C it) { return hasReached(facts.mindAge, it["seconds"]); },
      [](F facts, C it) { return say("its clock shows {} s of {} s", facts.mindAge, it["seconds"]); });
  add(
      "chance", "A seeded draw, which stands until the next.",
      {Param::number("probability", "How likely it is to hold.", 0.5, 0, 1),
       Param::number("every", "The time between draws.", 1, 0.01, 86400, "s")},
      [](F facts, C it) { return drawOf(facts, it) < it["probability"]; },
      [](F facts, C it) {
        return say("draws {} against a chance of {}", drawOf(facts, it), it["probability"]);
      });
  add(
      "done", "Its latest action has succeeded.", {},
      [](F facts, C) { return facts.action == Status::success; }, tellAction);
  add(
      "failed", "Its latest action has failed.", {},
      [](F facts, C) { return facts.action == Status::failure; }, tellAction);
  add(
      "always", "Always holds.", {}, [](F, C) { return true; },
      [](F facts, C) { return say("needs no reason, after {} s in its state", facts.stateAge); });
  return types;
}

const std::vector<ConditionType>& conditionTypes() {
  static const std::vector<ConditionType> types = declareConditions();
  return types;
}

Condition readCondition(const Value& validated, int serial) {
  const std::vector<ConditionType>& types = conditionTypes();
  const auto isNamed = [&](const ConditionType& type) { return type.option.name == validated["if"].text(); };
  return {&*std::find_if(types.begin(), types.end(), isNamed), validated, serial};
}

bool isMet(const Condition& condition, const Facts& facts) {
  return condition.type->holds(facts, condition) != condition.settings["not"].flag();
}

}  // namespace

Test::Test(const Value& validated, int& serial) : all_{readCondition(validated, serial++)} {
  for (const Value& further : validated["and"].items()) all_.push_back(readCondition(further, serial++));
}

bool Test::holds(const Facts& facts) const {
  return std::all_of(all_.begin(), all_.end(), [&](const Condition& each) { return isMet(each, facts); });
}

std::string Test::tell(const Facts& facts) const {
  std::string clauses;
  for (const Condition& each : all_) {
    std::string clause = each.type->tell(facts, each);
    if (!isMet(each, facts)) return clause;
    clauses += (clauses.empty() ? "" : "; ") + clause;
  }
  return clauses;
}

Params testParams() {
  std::vector<Option> options;
  for (const ConditionType& type : conditionTypes()) options.push_back(type.option);
  Params params{Param::choice("if", "The condition.", {}, std::move(options)).required(),
                Param::flag("not", "Turns the condition round.", false)};
  Param further =
      Param::list("and", "Further conditions that must all hold.", Param::record("condition", "", params), 8);
  params.push_back(std::move(further));
  return params;
}

}  // namespace headoff
