#include "tasks/pursuit/reach.hpp"

#include <algorithm>

namespace headoff {

Param reachParam() {
  return Param::number("reach", "How near to the target counts as a catch.", catchRadius, 0, 100, "cells");
}

double readReach(const Value& validatedTask) {
  // Rounding would lose a catch that needs two centres to coincide.
  constexpr double shortestReach = 1e-4;
  return std::max(validatedTask["reach"].number(), shortestReach);
}

void drawReach(const Stage& stage, const Agent& agent, Overlay& overlay) {
  const double reach = agent.traits().reach;
  if (reach <= catchRadius) return;
  const Vec at = stage.positionOf(agent);
  const std::vector<float> ring{static_cast<float>(at.x), static_cast<float>(at.y),
                                static_cast<float>(reach)};
  overlay.add(Form::rings, Role::aim, "Reach", ring);
}

}  // namespace headoff
