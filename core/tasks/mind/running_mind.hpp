#pragma once

#include <map>
#include <memory>
#include <string>

#include "mind/brain.hpp"
#include "tasks/mind/mind_definition.hpp"

namespace headoff {

// One agent's run of a mind: it carries out what its brain decides, and says why.
class RunningMind {
 public:
  // A state machine starts in the state with that name, when it has one.
  RunningMind(std::shared_ptr<const MindDefinition> definition, const std::string& firstState);

  const MindDefinition& definition() const { return *definition_; }
  // Empty before the first decision.
  const std::string& state() const { return state_; }

  void decide(const ActionContext& context, Blackboard& board);
  Request<ActionResult> act(const ActionContext& context, Blackboard& board);
  // Stops the body. Running actions stay so, and plan anew when they next act.
  void releaseBody(const ActionContext& context);

  // An action that heeds traffic has failed or cannot run, and no other has taken its place.
  bool isStranded() const { return isStranded_; }
  // The action that has the body, or null.
  const Action* walkingAction() const;
  // The state, why it is in it, and what each node answered in the latest tick.
  Value describe(const Situation& situation, const Blackboard& board) const;

 private:
  const MindDefinition::Node& node(int index) const { return definition_->nodes[index]; }

  void apply(const ActionContext& context, const ActionChange& change);
  void noteIfStranded(const ActionContext& context);
  void giveBodyTo(const ActionContext& context, int index);
  void dropAction(const ActionContext& context, int index);
  Request<ActionResult> carryOut(const ActionContext& context, Blackboard& board, int index);

  void explain(const ActionContext& context, const StateChange& change);
  std::string clauseFor(const NodeEnding& ending, const Situation& situation) const;
  const char* whyItCannotRun(int index, const Situation& situation) const;
  std::string noteOn(int index, const Situation& situation, const Blackboard& board) const;

  std::shared_ptr<const MindDefinition> definition_;
  Brain brain_;
  std::map<int, Cloned<Action>> actions_;  // those that run, by node
  int walker_ = -1;                        // the one that has the body
  int thwarted_ = -1;                      // the latest to have failed of those that heed traffic
  bool isStranded_ = false;
  std::string whyActionEnded_;
  std::string state_;
  std::string why_;
};

}  // namespace headoff
