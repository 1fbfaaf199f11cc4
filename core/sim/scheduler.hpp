#pragma once

#include "sim/stage_control.hpp"

namespace headoff {

// Lets agents think, each at the exact time that it asked for, up to `horizon` in the present tick, and ends
// chases on the way. Without `inclusive`, those due at the horizon itself are left. The clock waits for
// each thought's requests, so the budget never changes a result.
Request<> thinkUntil(StageControl& stage, double horizon, bool inclusive);

}  // namespace headoff
