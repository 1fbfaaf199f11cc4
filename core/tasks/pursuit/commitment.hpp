#pragma once

#include <optional>
#include <string>

#include "sim/stage.hpp"

namespace headoff {

// Whether the agent's new plan sets off against the direction of the old one.
bool turnsBack(const Stage& stage, const Agent& self, const Route& old);
bool runsIntoTraffic(const Stage& stage, const Agent& self, const Agent& target, const Route& old);

// Why the pursuer should keep to its old plan, if turning back gains less than `margin`, a share of the time.
// Both plans are judged by when they would bring it to where the target is now.
std::optional<std::string> reasonToKeepOn(Stage& stage, Agent& self, const Agent& target, const Route& old,
                                          double margin);

}  // namespace headoff
