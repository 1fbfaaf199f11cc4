#pragma once

#include <string>

#include "scene/param.hpp"

namespace headoff {

enum class Rule { ignore, wait, replan, clip, knownRoute, valuation, sipp };

// A task's `traffic` choice, with the settings that go with it.
struct TrafficRule {
  Rule rule = Rule::sipp;
  std::string name;
  bool literal = false;
  int rejoin = 0;
  int evaluations = 0;
  bool thresholds = true;
  double window = infinity;

  bool isSafe() const { return rule != Rule::ignore && !isReactive() && !literal; }
  // It looks only one step ahead, so its plan may run into others further on.
  bool isReactive() const { return rule == Rule::replan || rule == Rule::clip; }
};

TrafficRule readTrafficRule(const Value& validatedTask);

}  // namespace headoff
