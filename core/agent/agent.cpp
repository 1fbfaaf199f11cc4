#include "agent/agent.hpp"

namespace headoff {

Param speedParam() {
  return Param::number("speed", "How fast it moves on plain floor.", 4, 0.001, 1000, "cells/s");
}

}  // namespace headoff
