#pragma once

#include "agent/stage.hpp"

namespace headoff {

// What fixtures and agents draw at the present instant.
Overlay drawStage(const Stage& stage);

}  // namespace headoff
