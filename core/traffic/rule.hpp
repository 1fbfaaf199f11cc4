#pragma once

#include "base/geometry.hpp"

namespace headoff {

enum class Rule { ignore, wait, replan, clip, knownRoute, valuation, sipp };

// How a walker copes with others in its way.
struct TrafficRule {
  Rule rule = Rule::sipp;
  bool literal = false;      // knownRoute: rejects only exact meetings, as the paper does
  int rejoin = 5;            // clip: how many steps ahead it rejoins its path
  int evaluations = 8;       // valuation: how many places to try overtaking from
  bool thresholds = true;    // valuation: abandons searches that cannot win
  double window = infinity;  // valuation: how many cells an overtaking path may stray

  bool isSafe() const { return rule != Rule::ignore && !isReactive() && !literal; }
  // It looks only one step ahead, so its plan may run into others further on.
  bool isReactive() const { return rule == Rule::replan || rule == Rule::clip; }
};

}  // namespace headoff
