#pragma once

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "base/text.hpp"
#include "support/runs.hpp"

namespace headoff::test {

using Catch::Approx;

inline std::string openFloor(int width, int height) {
  std::string rows(width, '.');
  for (int y = 1; y < height; ++y) rows += "/" + std::string(width, '.');
  return rows;
}

// `task` and `more` are JSON members, without braces.
inline std::string agentAt(const char* id, Cell at, const std::string& task, const std::string& more = "") {
  return "{" + say(R"("id": "{}", "at": [{}, {}], )", id, at.x, at.y) + (more.empty() ? "" : more + ", ") +
         R"("task": {)" + task + "}}";
}

inline std::string castOf(const std::vector<std::string>& agents) {
  std::string list;
  for (const std::string& agent : agents) list += (list.empty() ? "" : ", ") + agent;
  return "[" + list + "]";
}

inline void advance(Simulation& run, int tick) {
  std::int64_t budget = Simulation::unlimited;
  run.advanceTo(tick, budget);
}

inline Value scoreOf(const Simulation& run, const std::string& id) {
  const Value all = scores(run.stage());
  for (const Value& score : all.items()) {
    if (score["agent"].text() == id) return score;
  }
  return {};
}

}  // namespace headoff::test
