#include "base/text.hpp"
#include "pursuit/team.hpp"
#include "tasks/pursuit/aiming.hpp"
#include "tasks/pursuit/methods.hpp"
#include "tasks/pursuit/movement.hpp"
#include "tasks/pursuit/target.hpp"

namespace headoff {
namespace {

ExplainedAim explainTeamAim(const TeamAim& choice, const ChaseState& state, const ChaseContext& chase) {
  ExplainedAim aim = explainAim(choice.aim, chase.stage, chase.target);
  const std::string& target = chase.target.id;
  const std::size_t escapes = choice.escapes.size();
  switch (choice.role) {
    case TeamRole::alone:
      return aim;
    case TeamRole::drives:
      aim.reason = say("Is the nearest, so drives {} from {}", target, aim.cell);
      return aim;
    case TeamRole::closesOff:
      aim.reason = say("Closes off by {}, which leaves {} {} cells where a plain chase leaves {}", aim.cell,
                       target, escapes, choice.plainEscapes);
      aim.workings.add(Form::arrows, Role::rejected, "Plain chase",
                       {state.pursuer.start.at, choice.plainStep.centre()});
      break;
    case TeamRole::gainsNothing:
      aim.reason = say("Gains nothing on the {} cells left to {} by closing off, so runs at {}", escapes,
                       target, aim.cell);
      break;
  }
  aim.details.set("escapes", escapes);
  aim.workings.setOwner(chase.target.index);
  aim.workings.add(Form::cells, Role::region, "Left to the target", choice.escapes);
  return aim;
}

class TeamTactic : public Cloneable<TeamTactic, AimingTactic> {
 public:
  using Cloneable::Cloneable;

 private:
  Request<ExplainedAim> choose(const ChaseContext& chase) override {
    const ChaseState state = chase.state();
    std::vector<PursuitAgent> mates;
    std::size_t rank = 0;
    for (const Agent* pursuer : pursuersOf(chase.stage, chase.target)) {
      if (pursuer == &chase.self) continue;
      if (pursuer->index < chase.self.index) ++rank;
      mates.push_back(pursuitAgentOf(chase.stage, *pursuer));
    }
    const TeamAim choice = co_await pursuit_.aim(state, mates, rank);
    countEffort(chase.self, choice.effort);
    co_return explainTeamAim(choice, state, chase);
  }

  TeamPursuit pursuit_;
};

}  // namespace

ChaseMethod teamMethod() {
  return {{"team", "The nearest pursuer presses, and the others close off the target's escapes.",
           withSearchParams()},
          [](const Value& task) -> std::unique_ptr<Tactic> { return std::make_unique<TeamTactic>(task); }};
}

}  // namespace headoff
