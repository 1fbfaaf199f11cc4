#include "sim/behaviour.hpp"

#include <array>

namespace headoff {

std::unique_ptr<Behaviour> makeBehaviour(const Registry& registry, const Value& validatedTask) {
  return registry.typeOf(validatedTask).make(validatedTask);
}

const char* nameOf(Outcome outcome) {
  constexpr std::array names{"running", "arrived", "caught",  "missed",
                             "no-path", "stuck",   "stopped", "failed"};
  return names[static_cast<int>(outcome)];
}

}  // namespace headoff
