#include "agent/behaviour.hpp"

#include <array>

namespace headoff {

const char* nameOf(Outcome outcome) {
  constexpr std::array names{"running", "arrived", "caught", "missed", "no-path", "stuck", "stopped"};
  return names[static_cast<int>(outcome)];
}

}  // namespace headoff
