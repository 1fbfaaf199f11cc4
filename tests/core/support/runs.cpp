#include "support/runs.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/files.hpp"

namespace headoff::test {

Value sceneOf(const std::string& rows, const std::string& agents, const std::string& more) {
  std::string quoted;
  for (const char symbol : rows) {
    const bool isMarker = std::string_view("SGTEM").find(symbol) != std::string_view::npos;
    quoted += symbol == '/' ? "\", \"" : std::string(1, isMarker ? '.' : symbol);
  }
  return parseJson(R"({"format": 1, "map": {"rows": [")" + quoted + R"("]}, "agents": )" + agents +
                   (more.empty() ? "" : ", " + more) + "}");
}

Value exampleScene(const std::string& name) {
  return parseJson(readProjectFile("core/scenes/" + name + ".json"));
}

Simulation play(const Value& scene, double until) {
  Simulation simulation(readScene(scene));
  simulation.run(until);
  return simulation;
}

const Agent& agentOf(const Simulation& simulation, const std::string& id) {
  const Agent* agent = simulation.stage().find(id);
  if (agent == nullptr) FAIL("The scene has no agent " << id);
  return *agent;
}

std::vector<Event> eventsOf(const Simulation& simulation, const std::string& id, const std::string& type) {
  const int index = agentOf(simulation, id).index;
  const Log<Event>& all = simulation.stage().events();
  std::vector<Event> events;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (all[i].agent == index && (type.empty() || all[i].type == type)) events.push_back(all[i]);
  }
  return events;
}

Error refusalOf(const Value& scene) {
  try {
    readScene(scene);
  } catch (const Error& error) {
    return error;
  }
  FAIL("The scene was accepted");
  return {"", "", ""};
}

}  // namespace headoff::test
