#include "tasks/mind/conditions.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace headoff {
namespace {

// One value of `if`. Its first number, if it has any, is the condition's threshold.
struct ConditionType {
  Condition::Kind kind;
  Option option;
};

std::vector<ConditionType> declareConditions() {
  using enum Condition::Kind;
  std::vector<ConditionType> types;
  const auto add = [&](Condition::Kind kind, const char* name, const char* description, Params params = {}) {
    types.push_back({kind, {name, description, std::move(params)}});
  };
  const auto seconds = [](const char* description, double fallback) {
    return Params{Param::number("seconds", description, fallback, 0, 86400, "s")};
  };
  add(sees, "sees", "The target is in its sight cone, and not hidden.");
  add(hears, "hears", "It hears the target's steps, or a shot gives the target away.");
  add(senses, "senses", "It sees or hears the target.");
  add(knows, "knows", "It still has a last known position of the target.");
  add(aware, "aware", "It has known of the target for this long.", seconds("Its time to react.", 0.5));
  add(lost, "lost", "It has neither seen nor heard the target for this long.", seconds("Its patience.", 5));
  add(clearShot, "clear-shot", "It sees the target within range, and nobody is in the way.",
      {Param::number("range", "The longest shot.", 6, 0, 100, "cells")});
  add(near, "near", "The target is this near in a straight line, sensed or not.",
      {Param::number("distance", "How near.", 3, 0, 10000, "cells")});
  add(at, "at", "It is at a place, or near it.",
      {Param::cell("cell", "The place.").required(),
       Param::number("distance", "How near.", 0.5, 0, 10000, "cells")});
  add(hurt, "hurt", "Its health is below a level.", {Param::number("below", "The level.", 50, 0, 1e6)});
  add(hit, "hit", "A shot has hit it lately.", seconds("How lately.", 2));
  add(timer, "timer", "It has been in its present state for this long.", seconds("How long.", 1));
  add(clock, "clock", "The mind has been running for this long.", seconds("How long.", 1));
  add(chance, "chance", "A seeded draw, which stands until the next.",
      {Param::number("probability", "How likely it is to hold.", 0.5, 0, 1),
       Param::number("every", "The time between draws.", 1, 0.01, 86400, "s")});
  add(done, "done", "Its latest action has succeeded.");
  add(failed, "failed", "Its latest action has failed.");
  add(always, "always", "Always holds.");
  return types;
}

const std::vector<ConditionType>& conditionTypes() {
  static const std::vector<ConditionType> types = declareConditions();
  return types;
}

double readThreshold(const Value& validated, const Params& params) {
  for (const Param& param : params) {
    if (param.kind == Param::Kind::number) return validated[param.name].number();
  }
  return 0;
}

Condition readCondition(const Value& validated) {
  const std::vector<ConditionType>& types = conditionTypes();
  const auto isNamed = [&](const ConditionType& type) { return type.option.name == validated["if"].text(); };
  const ConditionType& type = *std::find_if(types.begin(), types.end(), isNamed);
  return {.kind = type.kind,
          .threshold = readThreshold(validated, type.option.params),
          .negated = validated["not"].flag(),
          .place = validated["cell"].point(),
          .every = validated["every"].number()};
}

// Puts one condition's numbers in words, whichever way they decide it.
class ConditionWords {
 public:
  ConditionWords(const Blackboard& board, const Situation& situation)
      : board_(board), senses_(board.senses), situation_(situation), target_(situation.targetName()) {}

  std::string clauseFor(const Condition& condition) const {
    using enum Condition::Kind;
    const double limit = condition.threshold;
    switch (condition.kind) {
      case sees:
        return sight();
      case hears:
        return hearing();
      case senses:
        return sightOrHearing();
      case knows:
        return knowledge();
      case aware:
        return say("has known of {} for {} s, and reacts after {} s", target_,
                   std::max(0.0, board_.awareFor()), limit);
      case lost:
        return timeUnsensed(limit);
      case clearShot:
        return lineOfFire(limit);
      case near:
        return say("is {} from {}, against a limit of {}", range(), target_, limit);
      case at:
        return say("is {} from {}, against a limit of {}",
                   inCells(distance(board_.position, condition.place)), condition.place, limit);
      case hurt:
        return say("has {} health, against a limit of {}", board_.health, limit);
      case hit:
        return timeUnhit(limit);
      case timer:
        return say("has spent {} s of {} s in its state", board_.stateAge(), limit);
      case clock:
        return say("its clock shows {} s of {} s", board_.mindAge(), limit);
      case chance:
        return say("draws {} against a chance of {}", condition.draw(board_), limit);
      case done:
      case failed:
        return latestAction();
      case always:
        break;
    }
    return say("needs no reason, after {} s in its state", board_.stateAge());
  }

 private:
  std::string range() const { return inCells(board_.targetDistance); }

  std::string sight() const {
    const double reach = senses_.ranges.sight;
    if (senses_.sees) return say("sees {} {} away, within its sight of {}", target_, range(), reach);
    return say("does not see {} within its sight of {}", target_, inCells(reach));
  }

  std::string hearing() const {
    if (senses_.hears) return say("hears {} {} away", target_, range());
    return say("does not hear {} within {}", target_, inCells(senses_.ranges.hearing));
  }

  std::string sightOrHearing() const {
    if (senses_.sees) return sight();
    if (senses_.hears) return hearing();
    return say("does not see {} within {}, or hear steps within {}", target_, inCells(senses_.ranges.sight),
               senses_.ranges.hearing);
  }

  std::string timeUnsensed(double limit) const {
    if (board_.unsensedFor() == infinity) return say("has not sensed {} in {} s", target_, board_.mindAge());
    return say("last sensed {} {} s ago, against a limit of {} s", target_, board_.unsensedFor(), limit);
  }

  std::string timeUnhit(double limit) const {
    if (board_.unhitFor() == infinity) return say("has not been hit in {} s", board_.mindAge());
    return say("was hit {} s ago, against a limit of {} s", board_.unhitFor(), limit);
  }

  std::string knowledge() const {
    if (senses_.seesOrHears()) return sightOrHearing();
    const bool forgotEarly = !senses_.lastKnown && !hasLasted(board_.unsensedFor(), senses_.ranges.memory);
    return forgotEarly ? say("its target is down at {} s", board_.now) : timeUnsensed(senses_.ranges.memory);
  }

  std::string lineOfFire(double limit) const {
    if (!senses_.sees || situation_.target() == nullptr) return sight();
    if (const Agent* other = situation_.bystander()) {
      return say("{} stands in the {} between it and {}", other->id, range(), target_);
    }
    if (board_.targetDistance > limit)
      return say("is {} from {}, beyond its range of {}", range(), target_, limit);
    return say("has a clear line of {} to {}, within its range of {}", range(), target_, limit);
  }

  std::string latestAction() const {
    const char* result = "is not done";
    if (board_.latestAction == Status::success) result = "is done";
    if (board_.latestAction == Status::failure) result = "has failed";
    return say("its action {} after {} s", result, board_.stateAge());
  }

  const Blackboard& board_;
  const Senses& senses_;
  const Situation& situation_;
  const char* target_;
};

}  // namespace

Params conditionParams() {
  std::vector<Option> options;
  for (const ConditionType& type : conditionTypes()) options.push_back(type.option);
  Params params{Param::choice("if", "The condition.", {}, std::move(options)).required(),
                Param::flag("not", "Turns the condition round.", false)};
  Param further =
      Param::list("and", "Further conditions that must all hold.", Param::record("condition", "", params), 8);
  params.push_back(std::move(further));
  return params;
}

std::vector<Condition> readConditions(const Value& validated) {
  std::vector<Condition> conditions{readCondition(validated)};
  for (const Value& further : validated["and"].items()) conditions.push_back(readCondition(further));
  return conditions;
}

std::string explainConditions(std::span<const Condition> conditions, const Blackboard& board,
                              const Situation& situation) {
  const ConditionWords words(board, situation);
  std::string clauses;
  for (const Condition& condition : conditions) {
    std::string clause = words.clauseFor(condition);
    if (!condition.holds(board)) return clause;
    clauses += (clauses.empty() ? "" : "; ") + clause;
  }
  return clauses;
}

}  // namespace headoff
