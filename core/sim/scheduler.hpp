#pragma once

#include "agent/stage.hpp"

namespace headoff {

// Lets agents think, each at the exact time that it asked for, up to `horizon` in the present tick, and ends
// chases on the way. Without `inclusive`, those due at the horizon itself are left. False when the budget
// ran out first; calling it again carries on, with the same result as if it never had.
bool thinkUntil(Stage& stage, double horizon, bool inclusive);

}  // namespace headoff
