#include <catch2/catch_test_macros.hpp>
#include <stdexcept>

#include "base/error.hpp"
#include "scene/json.hpp"
#include "sim/report.hpp"
#include "sim/script.hpp"

namespace headoff {
namespace {

std::string sceneWithTask(const std::string& task) {
  return R"({"format": 1, "map": {"rows": ["......", "......"]}, "scripts": {"mine": ""}, "agents": [
    {"id": "t", "at": [5, 1]}, {"id": "p", "at": [0, 0], "task": )" +
         task + "}]}";
}

Value resultOf(const std::string& task, const ScriptFunction& function) {
  const std::shared_ptr<const Registry> registry = registryWith({{"mine", function}});
  Simulation simulation(parseScene(sceneWithTask(task), *registry));
  simulation.run(10);
  const Value whole = report(simulation);
  return Value(whole["agents"]["p"]).set("why", whole["events"].items().back()["why"]);
}

constexpr const char* chasing = R"({"type": "chase", "target": "t", "method": "script"})";

TEST_CASE("A native build refuses a script by its name") {
  try {
    parseScene(sceneWithTask(chasing));
    FAIL("The scene was accepted.");
  } catch (const Error& error) {
    CHECK(error.code() == "unsupported");
    CHECK(error.field() == "scripts.mine");
  }
}

TEST_CASE("A function stands in for each kind of script") {
  CHECK(resultOf(chasing, [](const ScriptCall& call) { return call.arguments["target"]["at"]; })["outcome"] ==
        "caught");

  const auto across = [](const ScriptCall& call) {
    return std::abs(call.arguments["cell"].cell().x - call.arguments["goal"].cell().x);
  };
  CHECK(resultOf(R"({"type": "go", "to": [4, 0], "heuristic": "script"})", across)["time"] == 1);

  const auto rightwards = [](const ScriptCall& call) {
    Value path = Value::list({call.arguments["start"]});
    while (path.items().back() != call.arguments["goal"])
      path.push(call.map.neighbours(path.items().back().cell()).front().cell);
    return path;
  };
  const Value searched = resultOf(R"({"type": "go", "to": [4, 0], "algorithm": "script"})", rightwards);
  CHECK(searched["outcome"] == "arrived");
  CHECK(searched["expanded"] == 4);

  const auto faster = [](const ScriptCall& call) {
    call.memory = call.memory.number() + 0.1;
    return Vec{call.memory.number(), 0};
  };
  CHECK(resultOf(R"({"type": "script", "to": [4, 0]})", faster)["outcome"] == "arrived");
}

TEST_CASE("A function that throws ends its agent as failed") {
  const Value result =
      resultOf(chasing, [](const ScriptCall&) -> Value { throw std::runtime_error("No idea"); });
  CHECK(result["outcome"] == "failed");
  CHECK(result["why"] == R"(Script "mine": No idea.)");
}

}  // namespace
}  // namespace headoff
