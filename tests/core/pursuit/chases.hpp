#pragma once

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "base/text.hpp"
#include "support/runs.hpp"

// Scenes in which a guard is after a thief.
namespace headoff::test {

inline std::string everyMethod() {
  return GENERATE("earliest", "sight", "destination", "position", "closing-time", "closing-time-paper",
                  "known-route", "scheme", "team");
}

inline std::string guard(const char* at, double speed, const std::string& method,
                         const std::string& more = "", const char* id = "guard") {
  return say(
      R"({"id": "{}", "at": {}, "speed": {}, "task": {"type": "chase", "target": "thief", "method": "{}"{}}})",
      id, at, speed, method, more);
}

inline std::string thief(const char* at, double speed, const std::string& task) {
  return say(R"({"id": "thief", "at": {}, "speed": {}, "task": {{}}})", at, speed, task);
}

inline std::string walks(const char* through, const char* then = "vanish") {
  return say(R"("type": "route", "through": {}, "then": "{}")", through, then);
}

inline const char* const stands = R"("type": "idle")";

inline Simulation chase(const std::string& rows, const std::string& target, const std::string& pursuers,
                        const std::string& more = "", double until = 60) {
  return play(sceneOf(rows, "[" + target + "," + pursuers + "]", more), until);
}

inline void checkCatch(const Simulation& run, double time) {
  CHECK(agentOf(run, "guard").outcome == Outcome::caught);
  CHECK_THAT(agentOf(run, "guard").outcomeTime, Catch::Matchers::WithinAbs(time, 1e-4));
  CHECK(agentOf(run, "thief").outcome == Outcome::stopped);
}

inline void checkMiss(const Simulation& run, const std::string& reason) {
  CHECK(agentOf(run, "guard").outcome == Outcome::missed);
  CHECK_THAT(agentOf(run, "guard").why, Catch::Matchers::ContainsSubstring(reason));
}

inline Value scoreOf(const Simulation& run, const std::string& id = "guard") {
  const Value all = scores(run.stage());
  return *std::ranges::find_if(all.items(), [&](const Value& score) { return score["agent"].text() == id; });
}

inline std::string emptyMap(int width, int height) {
  std::string rows(width, '.');
  for (int row = 1; row < height; ++row) rows += "/" + std::string(width, '.');
  return rows;
}

}  // namespace headoff::test
