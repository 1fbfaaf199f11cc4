#pragma once

#include <string>
#include <vector>

#include "base/text.hpp"
#include "support/runs.hpp"

namespace headoff::test {

using Names = std::vector<std::string>;

// A guard at `at` with that mind, followed by `others`. `task` and `more` are further members.
inline Value guardScene(const std::string& rows, Cell at, const std::string& mind,
                        const std::string& others = "", const std::string& task = "",
                        const std::string& more = "") {
  const auto after = [](const std::string& text) { return text.empty() ? text : ", " + text; };
  const std::string guard = R"({"id": "guard", "speed": 1, "at": )" + writeJson(at) +
                            R"(, "task": {"type": "mind", "mind": "it")" + after(task) + "}}";
  return sceneOf(rows, "[" + guard + after(others) + "]", R"("minds": {"it": )" + mind + "}" + after(more));
}

inline std::string behaviourTree(const std::string& root, const std::string& senses = "") {
  return R"({"type": "behaviour-tree", )" + senses + (senses.empty() ? "" : ", ") + R"("root": )" + root +
         "}";
}

inline Names detailsOf(const Simulation& run, const char* type, const char* key) {
  Names names;
  for (const Event& event : eventsOf(run, "guard", type)) names.push_back(event.details[key].text());
  return names;
}

inline Names statesOf(const Simulation& run) { return detailsOf(run, "state", "state"); }

// When the guard first came into that state, or infinity.
inline double timeOfState(const Simulation& run, const std::string& state) {
  for (const Event& event : eventsOf(run, "guard", "state")) {
    if (event.details["state"].text() == state) return event.time;
  }
  return infinity;
}

inline Vec placeOf(const Simulation& run, const std::string& id = "guard") {
  return run.stage().positionOf(agentOf(run, id));
}

}  // namespace headoff::test
