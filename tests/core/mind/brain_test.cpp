#include "mind/brain.hpp"

#include <catch2/catch_test_macros.hpp>
#include <set>
#include <stdexcept>

namespace headoff::test {
namespace {

using Words = std::vector<std::string>;
using Nodes = std::vector<NodeDefinition>;
using Ask = Condition::Kind;

NodeDefinition doing(const char* name, Nodes transitions = {}) {
  return {{.kind = NodeKind::action, .name = name}, std::move(transitions)};
}
NodeDefinition when(Ask kind, Nodes answers = {}) {
  return {{.kind = NodeKind::condition, .conditions = {{kind}}}, std::move(answers)};
}
NodeDefinition transition(Condition condition, const char* to) {
  return {{.kind = NodeKind::condition, .conditions = {condition}, .to = to}, {}};
}
NodeDefinition branch(NodeKind kind, Nodes children, bool recheck = true) {
  return {{.kind = kind, .recheck = recheck}, std::move(children)};
}

// Plays a brain as a game would, with actions that run until the test ends them.
struct Game {
  std::shared_ptr<const Chart> chart;
  Brain brain;
  Blackboard board;
  std::set<std::string> impossible;
  std::optional<StateChange> change;

  Game(Chart::Kind kind, const NodeDefinition& root)
      : chart(std::make_shared<Chart>(kind, root)), brain(chart) {}
  explicit Game(const NodeDefinition& tree) : Game(Chart::Kind::behaviourTree, tree) {}

  // What the host is told to do, such as "halt walk".
  Words decide(double seconds = 0.25) {
    board.now += seconds;
    const auto canRun = [&](int node) { return !impossible.contains((*chart)[node].name); };
    const MindDecision decision = brain.decide(board, canRun);
    change = decision.stateChange;
    const Words verbs{"start ", "stop ", "halt "};
    Words orders;
    for (const ActionChange& each : decision.actions) {
      orders.push_back(verbs[static_cast<int>(each.kind)] + (*chart)[each.node].name);
    }
    return orders;
  }

  const StateChange& latestChange() const {
    if (!change) throw std::logic_error("the state has not changed");
    return *change;
  }

  void finish(const std::string& name, Status status = Status::success) {
    for (int node = 0; node < chart->size(); ++node) {
      if ((*chart)[node].name == name) brain.finish(board, node, status);
    }
  }
};

TEST_CASE("a decision tree follows the blackboard, and names the condition that turned") {
  Game game(Chart::Kind::decisionTree,
            when(Ask::sees, {doing("shoot"), when(Ask::hears, {doing("search"), doing("patrol")})}));
  CHECK(game.decide() == Words{"start patrol"});
  CHECK(game.decide().empty());
  CHECK_FALSE(game.change);
  game.board.senses.hears = true;
  CHECK(game.decide() == Words{"stop patrol", "start search"});
  CHECK(game.latestChange().state == 3);
  CHECK(game.latestChange().fired == std::vector{2});
  CHECK(game.latestChange().board.stateAge() == 0.5);
  CHECK(game.board.stateAge() == 0);
}

TEST_CASE("a state machine takes one transition in a decision, those from any state first") {
  Game game(Chart::Kind::stateMachine,
            branch(NodeKind::machine,
                   {transition({Ask::hurt, 50}, "flee"), doing("wait", {transition({Ask::timer, 1}, "walk")}),
                    doing("walk", {transition({Ask::always}, "wait")}), doing("flee")}));
  game.board.health = 100;
  CHECK(game.decide() == Words{"start wait"});
  CHECK(game.decide(0.75).empty());
  CHECK(game.decide() == Words{"stop wait", "start walk"});
  game.board.health = 49;
  CHECK(game.decide() == Words{"stop walk", "start flee"});
  CHECK(game.decide().empty());
}

TEST_CASE("a state's action that has ended starts again after a rest") {
  Game game(Chart::Kind::stateMachine, branch(NodeKind::machine, {doing("walk")}));
  game.decide();
  game.finish("walk");
  CHECK(game.decide().empty());
  CHECK(game.decide(0.75).empty());
  CHECK(game.decide() == Words{"start walk"});
}

TEST_CASE("an urgent branch halts a later one, which starts from its beginning afterwards") {
  Game game(branch(NodeKind::selector, {branch(NodeKind::sequence, {when(Ask::sees), doing("flee")}),
                                        branch(NodeKind::sequence, {doing("a"), doing("b")})}));
  CHECK(game.decide() == Words{"start a"});
  game.finish("a");
  CHECK(game.decide() == Words{"start b"});
  game.board.senses.sees = true;
  CHECK(game.decide() == Words{"start flee", "halt b"});
  game.board.senses.sees = false;
  CHECK(game.decide() == Words{"halt flee", "start a"});
}

TEST_CASE("an action that cannot go on is stopped, and given as the reason") {
  Game game(branch(NodeKind::selector, {doing("shoot"), doing("search")}));
  game.decide();
  game.impossible = {"shoot"};
  CHECK(game.decide() == Words{"stop shoot", "start search"});
  CHECK(game.latestChange().ending.kind == NodeEnding::Kind::cannotGoOn);
  CHECK(game.latestChange().ending.node == 1);
}

TEST_CASE("a sequence asks again a condition inside an earlier step") {
  const NodeDefinition goToPost = branch(NodeKind::selector, {when(Ask::at), doing("return")});
  for (const NodeDefinition& step :
       {goToPost, branch(NodeKind::sequence, {goToPost}), branch(NodeKind::succeed, {goToPost}),
        branch(NodeKind::retry, {goToPost}),
        NodeDefinition{{.kind = NodeKind::timeout, .seconds = 9}, {goToPost}}}) {
    Game game(branch(NodeKind::sequence, {step, doing("guard")}));
    CHECK(game.decide() == Words{"start guard"});
    for (int round = 0; round < 2; ++round) {
      CHECK(game.decide().empty());
      game.board.position = {4, 0};
      CHECK(game.decide() == Words{"start return", "halt guard"});
      CHECK(game.latestChange().fired.size() == 1);
      game.board.position = {};
      CHECK(game.decide() == Words{"halt return", "start guard"});
    }
  }
}

TEST_CASE("asking again repeats no finished action") {
  const NodeDefinition lookRound = branch(NodeKind::selector, {when(Ask::sees), doing("look")});
  Game game(
      branch(NodeKind::sequence, {branch(NodeKind::sequence, {doing("walk"), lookRound}), doing("wait")}));
  game.decide();
  game.finish("walk");
  CHECK(game.decide() == Words{"start look"});
  game.finish("look");
  CHECK(game.decide() == Words{"start wait"});
  CHECK(game.decide().empty());
  game.board.senses.sees = true;
  CHECK(game.decide().empty());
  game.board.senses.sees = false;
  CHECK(game.decide() == Words{"start look", "halt wait"});
}

TEST_CASE("without recheck, at either level, an earlier step stays done") {
  for (const bool outer : {false, true}) {
    const NodeDefinition step = branch(NodeKind::selector, {when(Ask::at), doing("return")}, !outer);
    Game game(branch(NodeKind::sequence, {step, doing("guard")}, outer));
    game.decide();
    game.board.position = {4, 0};
    CHECK(game.decide().empty());
  }
}

TEST_CASE("a parallel node watches its conditions only with recheck") {
  for (const bool recheck : {true, false}) {
    Game game(branch(NodeKind::parallel, {when(Ask::sees), doing("walk")}, recheck));
    game.board.senses.sees = true;
    CHECK(game.decide() == Words{"start walk"});
    game.board.senses.sees = false;
    CHECK(game.decide() == (recheck ? Words{"halt walk"} : Words{}));
  }
}

TEST_CASE("a copy of a brain carries on by itself") {
  Game game(branch(NodeKind::sequence, {doing("a"), doing("b")}));
  game.decide();
  Game copy = game;
  game.finish("a");
  CHECK(game.decide() == Words{"start b"});
  CHECK(copy.decide().empty());
}

}  // namespace
}  // namespace headoff::test
