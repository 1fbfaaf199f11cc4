#include "tasks/mind/grammar.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "tasks/mind/conditions.hpp"
#include "tasks/mind/perception.hpp"

namespace headoff {
namespace {

constexpr int mostMinds = 256;
constexpr int mostNodes = 1000;
constexpr int longestName = 80;

Param nameParam() { return Param::text("name", "What events and the diagram call it.", longestName); }

// Params of kind `custom` hold other nodes. The checker walks into them itself, and the editor draws them.
Param nodeParam(const char* name) { return Param::custom(name, "", {}); }

Params declareMind() {
  const Param root = nodeParam("root").required();
  Params params{
      Param::choice("type", "The kind of mind.", {},
                    {{"state-machine",
                      "Stays in a state until one of its transitions fires.",
                      {nodeParam("states").required(), nodeParam("transitions")}},
                     {"decision-tree", "Asks its questions from the top in every tick.", {root}},
                     {"behaviour-tree", "Runs tasks in order of priority, and halts them.", {root}}})
          .required()};
  for (Param& param : senseParams()) params.push_back(std::move(param));
  return params;
}

Params declareBranch() {
  const Param children = nodeParam("children");
  const Param child = nodeParam("child").required();
  const Param recheck =
      Param::flag("recheck", "Asks what comes before the running child again in every tick.", true);
  const Param recheckAll =
      Param::flag("recheck", "Asks conditions, and actions that could not start, again in every tick.", true);
  const Param times = Param::integer("times", "How often; without it, for ever.", {}, 1, 1e6);
  const Param seconds = Param::number("seconds", "How long.", 3, 0, 86400, "s");
  const Param needs =
      Param::choice("needs", "How many children must succeed.", "all",
                    {{"all", "It fails as soon as one fails."}, {"one", "It fails when all have."}});
  return {nameParam(),
          Param::choice(
              "type", "The kind of branch.", {},
              {{"selector", "Tries its children in order, until one does not fail.", {recheck, children}},
               {"sequence", "Runs its children in order, until one fails.", {recheck, children}},
               {"parallel", "Runs all its children at once.", {needs, recheckAll, children}},
               {"invert", "Swaps its child's success and failure.", {child}},
               {"succeed", "Succeeds however its child ends.", {child}},
               {"fail", "Fails however its child ends.", {child}},
               {"repeat", "Starts its child again each time it succeeds.", {times, child}},
               {"retry", "Starts its child again a second after it fails.", {times, child}},
               {"timeout", "Halts its child and fails when that takes too long.", {seconds, child}},
               {"cooldown", "Fails for a while after its child has run.", {seconds, child}}})
              .required()};
}

Params plus(Params params, Param more) {
  params.push_back(std::move(more));
  return params;
}

std::string namesOf(const Value& states) {
  std::string names;
  for (const Value& state : states.items()) {
    if (names.size() > 200) return names + ", …";
    names += (names.empty() ? "" : ", ") + quote(state["name"].text());
  }
  return names;
}

}  // namespace

// Checks one mind.
class Grammar::Checker {
 public:
  Checker(const Grammar& grammar, const Context& context) : grammar_(grammar), context_(context) {}

  Value checkMind(const Value& mind, const std::string& field) {
    Value valid = validateRecord(mind, grammar_.mindParams_, field, context_);
    const std::string& type = mind["type"].text();
    if (type != "state-machine") {
      descend(valid, "root", field,
              type == "decision-tree" ? &Checker::checkDecision : &Checker::checkBehaviour);
      return valid;
    }
    states_ = mind["states"];
    descendEach(valid, "states", field, &Checker::checkState);
    if (states_.items().empty()) refuse(fieldOf(field, "states"), "is empty; a state machine needs a state.");
    descendEach(valid, "transitions", field, &Checker::checkTransition);
    return valid;
  }

 private:
  using Check = Value (Checker::*)(const Value& node, const std::string& field);

  // Adds the name that the author gave the node to any complaint about its own keys.
  Value checkKeys(const Value& node, const Params& params, const std::string& field) const {
    try {
      return validateRecord(node, params, field, context_);
    } catch (const Error& error) {
      if (node["name"].text().empty()) throw;
      throw Error(error.code(), error.field(),
                  say("{} The node is {}.", error.what(), quote(node["name"].text())));
    }
  }

  Value visit(const Value& node, const std::string& field, Check check) {
    if (++nodes_ > mostNodes)
      refuseOverLimit(field, say("is past the limit of {} nodes in a mind.", mostNodes));
    if (++depth_ > limits::nesting) {
      refuseOverLimit(field, say("is nested deeper than the limit of {} levels.", limits::nesting));
    }
    Value valid = (this->*check)(node, field);
    --depth_;
    return valid;
  }

  void descend(Value& parent, const char* key, const std::string& field, Check check) {
    if (parent.has(key)) parent.set(key, visit(parent[key], fieldOf(field, key), check));
  }

  void descendEach(Value& parent, const char* key, const std::string& field, Check check) {
    if (!parent.has(key)) return;
    if (!parent[key].isList()) refuse(fieldOf(field, key), "must be a list.");
    Value valid = Value::list();
    for (const Value& node : parent[key].items()) {
      valid.push(visit(node, say("{}.{}[{}]", field, key, valid.items().size()), check));
    }
    parent.set(key, valid);
  }

  Value checkState(const Value& state, const std::string& field) {
    if (stateParams_.empty()) stateParams_ = plus(grammar_.actionParams_, nodeParam("transitions"));
    Value valid = checkKeys(state, stateParams_, field);
    const std::string& name = state["name"].text();
    if (name.empty()) refuse(fieldOf(field, "name"), "is missing; each state needs a name.");
    if (std::find(names_.begin(), names_.end(), name) != names_.end()) {
      refuse(fieldOf(field, "name"), say("is {} again; each state needs a name of its own.", quote(name)));
    }
    names_.push_back(name);
    source_ = "the state " + quote(name);
    descendEach(valid, "transitions", field, &Checker::checkTransition);
    source_ = "any state";
    return valid;
  }

  Value checkTransition(const Value& transition, const std::string& field) {
    if (transitionParams_.empty()) {
      transitionParams_ = plus(grammar_.conditionParams_, Param::text("to", "", longestName).required());
    }
    Value valid = checkKeys(transition, transitionParams_, field);
    const auto isMeant = [&](const Value& state) { return state["name"] == transition["to"]; };
    if (std::none_of(states_.items().begin(), states_.items().end(), isMeant)) {
      refuse(fieldOf(field, "to"), say("leads from {} to {}, which is not a state. The states are: {}.",
                                       source_, quote(transition["to"].text()), namesOf(states_)));
    }
    return valid;
  }

  Value checkDecision(const Value& node, const std::string& field) {
    if (node.has("do")) return checkKeys(node, grammar_.actionParams_, field);
    if (!node.has("if")) refuse(field, R"(must be a question {"if", "yes", "no"} or an action {"do"}.)");
    if (questionParams_.empty()) {
      questionParams_ =
          plus(plus(grammar_.conditionParams_, nodeParam("yes").required()), nodeParam("no").required());
    }
    Value valid = checkKeys(node, questionParams_, field);
    descend(valid, "yes", field, &Checker::checkDecision);
    descend(valid, "no", field, &Checker::checkDecision);
    return valid;
  }

  Value checkBehaviour(const Value& node, const std::string& field) {
    if (node.has("do")) return checkKeys(node, grammar_.actionParams_, field);
    if (node.has("if")) return checkKeys(node, grammar_.conditionParams_, field);
    if (!node.has("type"))
      refuse(field, R"(must be a branch {"type"}, a condition {"if"} or an action {"do"}.)");
    Value valid = checkKeys(node, grammar_.branchParams_, field);
    descend(valid, "child", field, &Checker::checkBehaviour);
    descendEach(valid, "children", field, &Checker::checkBehaviour);
    return valid;
  }

  const Grammar& grammar_;
  const Context& context_;
  Params stateParams_;
  Params transitionParams_;
  Params questionParams_;
  Value states_;
  std::vector<std::string> names_;
  std::string source_;  // of the transitions being checked
  int nodes_ = 0;
  int depth_ = 0;
};

Grammar::Grammar(const Registry& registry)
    : mindParams_(declareMind()), conditionParams_(conditionParams()), branchParams_(declareBranch()) {
  actions_ = borrowedActions(registry);
  actions_.insert(actions_.begin(), {idleAction(), patrolAction()});
  actions_.insert(actions_.end(), {searchAction(), shootAction(), coverAction()});
  std::vector<Option> options;
  for (const ActionType& type : actions_) {
    Params& params = options.emplace_back(type.option).params;
    if (type.walks)
      params.push_back(Param::number("pace", "Multiplies the agent's speed.", 1, 0.05, 10, "×"));
  }
  actionParams_ = {nameParam(), Param::choice("do", "The action.", {}, std::move(options)).required()};
}

Value Grammar::validateMinds(const Value& minds, const std::string& field, const Context& context) const {
  if (!minds.isRecord())
    refuse(field, R"(must be an object such as {"guard": {"type": "state-machine", …}}.)");
  if (minds.members().size() > mostMinds)
    refuseOverLimit(field, say("has more than the limit of {} minds.", mostMinds));
  Value valid = Value::record();
  for (const auto& [name, mind] : minds.members()) {
    if (name.empty() || name.size() > longestName) {
      refuse(field, say("has the name {}; each needs 1 to {} bytes.", quote(name), longestName));
    }
    valid.set(name, Checker(*this, context).checkMind(mind, fieldOf(field, name)));
  }
  return valid;
}

Value Grammar::declarations() const {
  return Value::record({{"mind", describe(mindParams_)},
                        {"action", describe(actionParams_)},
                        {"condition", describe(conditionParams_)},
                        {"branch", describe(branchParams_)}});
}

const ActionType& Grammar::action(const std::string& name) const {
  return *std::find_if(actions_.begin(), actions_.end(),
                       [&](const ActionType& type) { return type.option.name == name; });
}

}  // namespace headoff
