#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"
#include "scene/json.hpp"
#include "sim/report.hpp"
#include "sim/stage.hpp"

namespace headoff::test {

// A scene's JSON. `rows` is a map with / between its rows, in which S, G, T, E and M are plain floor.
// `agents` is a JSON list, and `more` further members such as "seed": 2.
Value sceneOf(const std::string& rows, const std::string& agents, const std::string& more = "");
Value exampleScene(const std::string& name);

Simulation play(const Value& scene, double until = 120);
const Agent& agentOf(const Simulation& simulation, const std::string& id);
// Every event of that agent, or only those of one type.
std::vector<Event> eventsOf(const Simulation& simulation, const std::string& id,
                            const std::string& type = "");

// The error with which the scene is refused. Fails the test when it is accepted.
Error refusalOf(const Value& scene);

}  // namespace headoff::test
