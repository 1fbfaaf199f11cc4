#pragma once

#include <string>

#include "sim/stage.hpp"
#include "traffic/planner.hpp"

// The traffic library's reasons, in words.
namespace headoff {

// Such as `"cart"`, or `the door at (4, 2)`.
std::string nameOf(const Stage& stage, const Conflict& conflict);

// Such as "follow 42 cells".
std::string labelOf(const Choice& choice, const Manoeuvre& manoeuvre);

// The type of the manoeuvre's event: "wait", "detour" or "overtake".
const char* eventTypeOf(const Manoeuvre& manoeuvre);
void explainManoeuvre(Stage& stage, Agent& self, const Manoeuvre& manoeuvre);
// For a panel: the fields of its event, with the `type` that it comes to in the end.
Value describeManoeuvre(const Stage& stage, const Manoeuvre& manoeuvre);

// Why the plan is as it is, or why there is none.
std::string reasonFor(const Stage& stage, const TrafficPlan& plan, const PathResult& path, Cell goal);

}  // namespace headoff
