#include "sim/behaviour.hpp"

#include <array>

#include "sim/stage.hpp"

namespace headoff {

Request<Next> Behaviour::think(Stage& stage, Agent& self) {
  return stage.untilSettled<Next>([this, &stage, &self] { return thinkAtOnce(stage, self); });
}

std::unique_ptr<Behaviour> makeBehaviour(const Registry& registry, const Value& validatedTask) {
  return registry.typeOf(validatedTask).make(validatedTask);
}

const char* nameOf(Outcome outcome) {
  constexpr std::array names{"running", "arrived", "caught", "missed", "no-path", "stuck", "stopped"};
  return names[static_cast<int>(outcome)];
}

}  // namespace headoff
