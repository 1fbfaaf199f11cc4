#pragma once

#include "sim/agent.hpp"

namespace headoff {

constexpr double widestBody = 3;

// An agent's `body`.
struct Physique {
  double width = 0.6;
  double height = 1.8;
  double crouched = 0.9;
  double jump = 1.0;
};

Param bodyParam();
Physique physiqueOf(const Agent& agent);

}  // namespace headoff
