#pragma once

#include "sim/stage.hpp"

namespace headoff {

// What systems and agents draw at the present instant. In a very large cast, only the selected agent draws.
Overlay drawStage(const Stage& stage, const Agent* selected = nullptr);

}  // namespace headoff
